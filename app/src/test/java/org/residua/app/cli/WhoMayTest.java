package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.residua.app.records.Staff;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.workflow.lab.Tubes;

/** The policy for every case that a command touches, and the way back into a lab. */
class WhoMayTest extends FrontDesk {
  @Test
  void renamingALaterCaseNeedsAReviewerAndLeavesTheSignedOneAsSigned() throws IOException {
    tube("a.fcs");
    tube("b.fcs");
    sheet(
        "s.csv",
        "file,mrn,name,accession,specimen",
        "a,P1,Ann Smith,A1,PB",
        "b,P1,Ann Smith,A2,PB");
    importAll();
    sign(1);
    Object[] rename = {"case", "details", 2, "--name", "Ann Jones", "--reason", "married"};
    assertThat(refused("tess", rename)).contains("another case as well: case 1 is signed");
    assertThat(filed(2).identity().patientName()).isEqualTo("Ann Smith");
    done("rex", rename);
    assertThat(filed(2).identity().patientName()).isEqualTo("Ann Jones");
    assertThat(done("rex", "case", "show", 1)).contains("Ann Smith").doesNotContain("Jones");
    assertThat(lab.auditing().ofCase(1).getLast())
        .matches(entry -> entry.actor().equals("rex") && entry.detail().contains("married"));
    done("rex", "audit", "verify");
  }

  @Test
  void movingATubeDoesNotCarryItsSubmittedSiblingAlong() {
    tube("a.fcs");
    tube("second panel.fcs");
    importAll("--patient", "P1", "--accession", "A1");
    submit(1);
    assertThat(refused("tess", "case", "move", 2, "--patient", "P2", "--reason", "label"))
        .contains("case 1 is submitted");
    done(
        "tess",
        "case",
        "move",
        2,
        "--this-tube",
        "--patient",
        "P2",
        "--accession",
        "A2",
        "--reason",
        "label");
    assertThat(filed(1).identity().patientId()).isEqualTo("P1");
    assertThat(filed(1).state()).isEqualTo(CaseState.SUBMITTED);
    assertThat(filed(2).identity().patientId()).isEqualTo("P2");
  }

  @Test
  void aReviewerWhoChangesASubmittedResultSaysWhy() {
    Path file =
        Tubes.write(in.resolve("a.fcs"), Tubes.named(0, "P1", "A1").withLeukocytes(3000), 1);
    done("tess", "import", file);
    done("tess", "case", "submit", 1);
    assertThat(refused("tess", "case", "edit", 1, "--exclude", "0-99")).contains("only a reviewer");
    done("rex", "case", "edit", 1, "--exclude", "0-99");
    assertThat(refused("rex", "case", "sign", 1)).contains("changed after it was submitted");
    done("rex", "case", "edit", 1, "--reason", "a clog at the start");
    assertThat(as("rex", "case", "sign", 1).err()).doesNotContain("changed after");
    assertThat(lab.store().audit().ofCase(1))
        .anyMatch(entry -> entry.detail().equals("a clog at the start"));
  }

  @Test
  void onlyThoseWhoApproveMayRecordAnApprovedModelsValidation() {
    StoredModel model = lab.store().models().add(staff.technician(), "ERIC", "0".repeat(64), "");
    lab.store().models().approve(staff.reviewer(), model.id(), "");
    done("rex", "assay", "validated", model.id(), "Sensitivity 97%");
    assertThat(refused("tess", "assay", "validated", model.id(), "100%"))
        .contains("only a reviewer");
    assertThat(lab.store().models().get(model.id()).validation()).isEqualTo("Sensitivity 97%");
  }

  @Test
  void theFoldersOwnerRecoversAnAdministratorsPasswordOnTheRecord() {
    Path place = folder.resolve("lab");
    String typed = "a new password\n";
    assertThat(Call.typing(typed, "user", "recover", "rex", "--reason", "x", "--lab", place).err())
        .contains("not an administrator");
    assertThat(
            Call.typing(typed, "user", "recover", "ada", "--reason", "forgotten", "--lab", place)
                .status())
        .isZero();
    assertThat(Call.typing(Staff.PASSWORD, "worklist", "--user", "ada", "--lab", place).status())
        .isOne();
    assertThat(Call.typing(typed, "audit", "list", "--user", "ada", "--lab", place).out())
        .containsPattern("owner:.*password recovered.*forgotten");
  }
}
