package org.residua.app.workflow.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.residua.app.records.Staff;
import org.residua.app.records.Store;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.WorklistQuery;
import org.residua.app.records.signing.SignedRecord;
import org.residua.app.records.signing.SignedReport;
import org.residua.app.records.staff.Role;
import org.residua.app.report.PdfText;
import org.residua.app.workflow.screen.FileScreener;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.ModelFile;
import org.residua.engine.compute.Devices;
import org.residua.engine.result.Limits;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;

/** What each release wrote must open whole. Never write a released fixture again. */
class FixturesTest {
  static final List<String> LAB_FILES = List.of("lab.db", "lab.properties", "audit.seal");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"1.0.0", "1.1.0"})
  void aBackupAndALabOpenWhole(String release) throws IOException, URISyntaxException {
    Path fixtures = fixtures(release);
    assertThat(Store.restore(fixtures.resolve("backup.zip"), folder, Progress.NONE).problems())
        .isEmpty();
    assertWhole();
    for (String name : LAB_FILES) {
      Files.copy(fixtures.resolve(name), folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
    }
    assertWhole();
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.0.0", "1.1.0"})
  void aModelStillFindsAClone(String release) throws URISyntaxException {
    AssayModel model = ModelFile.read(fixtures(release).resolve("model" + ModelFile.EXTENSION));
    try (FileScreener screener =
        new FileScreener(Optional.of(model), Devices.open("simd"), Limits.DEFAULT)) {
      EventTable table = Tubes.tube(200).simulate(5).table();
      assertThat(
              screener
                  .screen(table, Identity.UNKNOWN, Progress.NONE)
                  .analysis()
                  .result()
                  .cllCells())
          .isBetween(180, 220);
    }
  }

  private void assertWhole() throws IOException {
    try (Lab lab = Lab.open(folder)) {
      Store store = lab.store();
      assertThat(store.verify(Progress.NONE).problems()).isEmpty();
      assertThat(store.users().logIn("rex", Staff.password()).user().has(Role.REVIEWER)).isTrue();
      CaseRecord found =
          store.worklist().list(WorklistQuery.ALL.matching("щерб")).cases().getFirst();
      OpenCase open = lab.cases().open(found.id(), Progress.NONE);
      SignedReport report = lab.exports().signed(found.id(), 1);
      SignedRecord frozen = store.signatures().recordOf(report);
      assertThat(open.analysis().result()).isEqualTo(frozen.analysis().current());
      assertThat(open.analysis().automatic().result().cllCells())
          .isEqualTo(5 + open.analysis().result().cllCells());
      assertThat(PdfText.of(store.signatures().pdf(report)))
          .contains("Fixture lab", "Щербакова, Ann", frozen.wording().getFirst());
      assertThat(lab.history(found.patient()).trend()).hasSize(2);
    }
  }

  private static Path fixtures(String release) throws URISyntaxException {
    return Path.of(FixturesTest.class.getResource("/fixtures/" + release).toURI());
  }
}
