package org.residua.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.PasswordField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.residua.app.records.Staff;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.ledger.CaseRecord;

/** Typing a patient's details, merging two patients and locking, in the window. */
class WhosePatientTest extends StaffedWindow {
  @Test
  void aReviewerMergesTwoPatientsAndLocksOverADialog() {
    List<CaseRecord> cases = screened(2);
    Identity first = cases.getFirst().identity();
    Identity twin = first.with(Field.PATIENT_ID, "P CEDAR01 41").with(Field.ACCESSION, "A77");
    lab.flow().correct(staff.technician(), cases.getLast(), twin, "a slip");
    logIn("rex");
    open("A77");

    rig.push(KeyCode.E);
    rig.fill("Collected", "2 Nov 2025");
    rig.fill("Requested by", "TBD");
    rig.fill("Reason", "from the form");
    rig.click("Save details");
    assertThat(stored().identity().get(Field.COLLECTED)).isEqualTo("2025-11-02");
    assertThat(stored().identity().has(Field.CLINICIAN)).isFalse();

    rig.push(KeyCode.E);
    rig.click("Merge with another patient…");
    rig.fill("Reason", "one person");
    rig.click("Merge patients");
    assertThat(stored().patient()).isEqualTo(cases.getFirst().patient());
    assertThat(stored().identity().patientId()).isEqualTo(first.patientId());

    rig.push(KeyCode.E);
    rig.push(KeyCode.CONTROL, KeyCode.L);
    rig.robot.write(Staff.PASSWORD);
    assertThat(rig.text()).contains("Locked").doesNotContain("Save details");
    PasswordField password = rig.all(PasswordField.class).getLast();
    String typed = Rig.ask(password::getText);
    assertThat(typed).isEqualTo(Staff.PASSWORD);
  }
}
