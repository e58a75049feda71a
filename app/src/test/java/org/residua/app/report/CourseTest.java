package org.residua.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.engine.result.Limits;
import org.residua.engine.result.MrdResult;

class CourseTest {
  /** Cells among 500,000 leukocytes, where 20 are 0.004% and 50 are 0.01%. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0     | 100  | CLL has become detectable: it was below the limit of detection of 0.0040% on 2026-01-01.
          100   | 1000 | CLL has risen by 1.0 log10 from 0.020% on 2026-01-01.
          50000 | 100  | CLL has fallen by 2.7 log10 from 10% on 2026-01-01.
          100   | 80   | CLL is little changed (-0.1 log10) from 0.020% on 2026-01-01.
          5000  | 0    | CLL is no longer detectable: it was 1.0% on 2026-01-01, so it has fallen by at least 2.3 log10.
          30    | 0    | CLL is no longer detectable: it was too low to quantify on 2026-01-01.
          5000  | 30   | CLL was 1.0% on 2026-01-01. A level below the limit of quantification gives no log change.
          0     | 0    | ''
          100   | 15   | ''
          """)
  void theChangeSinceTheLastSample(int before, int now, String told) {
    assertThat(
            Course.change(row(6, "BLOOD", now, 500_000), List.of(row(1, "BLOOD", before, 500_000)))
                .orElse(""))
        .isEqualTo(told);
  }

  @Test
  void aShallowTubeProvesNeitherARiseNorAFall() {
    assertThat(Course.change(row(6, "BLOOD", 0, 20_000), List.of(row(1, "BLOOD", 5000, 500_000))))
        .contains(
            "CLL was 1.0% on 2026-01-01 and is now below 0.10%. Lower levels cannot be excluded.");
    assertThat(
            Course.change(row(6, "BLOOD", 0, 20_000), List.of(row(1, "BLOOD", 100, 500_000)))
                .orElseThrow())
        .contains("would not show that level")
        .doesNotContain("no longer");
    assertThat(
            Course.change(row(6, "BLOOD", 100, 500_000), List.of(row(1, "BLOOD", 0, 20_000)))
                .orElseThrow())
        .contains("need not be a rise");
  }

  @Test
  void marrowIsComparedOnlyWithMarrow() {
    List<TrendRow> earlier = List.of(row(1, "MARROW", 100, 500_000), row(3, "BLOOD", 0, 500_000));
    assertThat(Course.change(row(6, "MARROW", 1000, 500_000), earlier).orElseThrow())
        .contains("risen by 1.0");
  }

  private static TrendRow row(int month, String specimen, int cells, int leukocytes) {
    MrdResult result = MrdResult.of(600_000, leukocytes, cells, Limits.DEFAULT, List.of());
    return TrendRow.of(
        result,
        Identity.UNKNOWN.with(Field.SPECIMEN, specimen),
        LocalDate.of(2026, month, 1),
        0,
        true);
  }
}
