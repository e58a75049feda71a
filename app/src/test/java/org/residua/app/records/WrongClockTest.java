package org.residua.app.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.signing.SigningTime;

/** What a PC with the wrong time, or another account of the system, cannot do to a lab. */
class WrongClockTest {
  @TempDir Path folder;

  @Test
  void aBarThatAWrongClockSetDoesNotLast() {
    InstantSource wrong = InstantSource.offset(InstantSource.system(), Duration.ofDays(3650));
    try (Store store = Store.open(folder, wrong)) {
      Staff.of(store);
      for (int i = 0; i < 5; i++) {
        assertThatThrownBy(() -> store.users().logIn("ada", "guess".toCharArray()))
            .hasMessageContaining("wrong");
      }
      assertThatThrownBy(() -> store.users().logIn("ada", Staff.password()))
          .hasMessageContaining("wait");
    }
    try (Store store = Store.open(folder)) {
      assertThat(store.users().logIn("ada", Staff.password()).login()).isEqualTo("ada");
    }
  }

  @Test
  void aSignatureFollowsTheWorkThatItSigns() {
    try (Store store = Store.open(folder)) {
      CaseRecord ready =
          new MadeUpCases(store).submitted(MadeUpCases.who("P1", "Ames, Ann", "A1"), 100);
      Instant now = Instant.now();
      assertThat(SigningTime.objection(store.database(), ready, now)).isEmpty();
      assertThat(SigningTime.objection(store.database(), ready, now.minus(Duration.ofHours(1))))
          .hasValueSatisfying(why -> assertThat(why).contains("before the work"));
      assertThat(SigningTime.objection(store.database(), ready, now.plus(Duration.ofDays(365))))
          .hasValueSatisfying(why -> assertThat(why).contains("long after the work"));
    }
  }

  @Test
  void nobodyButTheFoldersOwnerRecoversAPassword() {
    assertThatThrownBy(() -> FolderOwner.require(() -> "flow", () -> "visitor"))
        .hasMessageContaining("only flow");
  }
}
