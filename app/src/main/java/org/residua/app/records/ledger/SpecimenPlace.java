package org.residua.app.records.ledger;

import java.sql.ResultSet;
import java.sql.SQLException;

/**
 * A tube's place in its specimen.
 *
 * @param specimen the lab's own number for the specimen
 * @param tubes how many tubes the specimen has that are not voided
 * @param supporting whether it was last signed beside another tube that gave the level
 * @param late whether it is still open though the specimen's report is signed
 * @param assay whose model screened it, which names its panel; or empty
 * @param handover the technician's note to the reviewer
 */
public record SpecimenPlace(
    long specimen, int tubes, boolean supporting, boolean late, String assay, String handover) {
  static SpecimenPlace of(ResultSet row) throws SQLException {
    return new SpecimenPlace(
        row.getLong("sample_id"),
        row.getInt("tubes"),
        row.getInt("supporting") == 1,
        CaseState.valueOf(row.getString("state")).open() && row.getInt("closed") > 0,
        row.getString("assay"),
        row.getString("handover"));
  }
}
