package org.residua.app.workflow.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.records.Staff;
import org.residua.engine.simulate.Tube;
import org.residua.engine.work.Progress;

/** Files and sheets that reach a lab late, in part or with a fault. */
class ArrivingFilesTest {
  @TempDir Path folder;
  private Lab lab;
  private Staff staff;

  @BeforeEach
  void openLab() {
    lab = Lab.open(folder.resolve("lab"));
    staff = Staff.of(lab.store());
  }

  @AfterEach
  void closeLab() {
    lab.close();
  }

  @Test
  void aForgottenSheetFillsInItsCasesAndAReusedAccessionJoinsNoVisits() throws IOException {
    Path inbox = folder.resolve("inbox");
    Tube tube = Tubes.tube(0).withLeukocytes(500);
    Tubes.write(inbox.resolve("a.fcs"), tube.withKeyword("$DATE", "10-JAN-2026"), 1);
    Supplier<List<Imported>> run =
        () ->
            lab.importer()
                .run(
                    staff.technician(),
                    Importer.Request.of(List.of(inbox)),
                    Progress.NONE,
                    _ -> {});
    assertThat(run.get()).hasSize(1);
    Tubes.write(inbox.resolve("b.fcs"), tube.withKeyword("$DATE", "10-JUN-2026"), 2);
    Files.writeString(inbox.resolve("s.csv"), "file,mrn,accession\na,P1,A1\nb,P1,A1\n");
    assertThat(run.get().stream().map(Imported::describe))
        .containsExactly("a.fcs: already in case 1", "b.fcs: case 2");
    assertThat(lab.history(lab.store().cases().get(1).patient()).cases()).hasSize(2);
    Files.writeString(inbox.resolve("s.csv"), "file,mrn\na,P2\n");
    assertThat(run.get().getFirst().describe()).contains("under other details");
  }

  @Test
  void aWatchedFileIsTakenOnlyWhenItIsWholeAndOnlyOnce() throws IOException {
    Path inbox = Files.createDirectory(folder.resolve("inbox"));
    byte[] whole = Files.readAllBytes(Tubes.write(folder.resolve("whole.fcs"), Tubes.tube(0), 1));
    AtomicReference<Instant> now = new AtomicReference<>(Instant.EPOCH);
    WatchedFolder watched = new WatchedFolder(lab.store(), staff.technician(), inbox, now::get);
    Function<Integer, List<Imported>> after =
        seconds -> {
          now.set(now.get().plusSeconds(seconds));
          return watched.poll();
        };
    Files.write(inbox.resolve("a.fcs"), Arrays.copyOf(whole, whole.length / 2));
    assertThat(after.apply(0)).isEmpty();
    assertThat(after.apply(60)).isEmpty();
    Files.write(inbox.resolve("a.fcs"), whole);
    Files.writeString(inbox.resolve("broken.fcs"), "FCS3.1");
    Files.writeString(inbox.resolve("sheet.csv"), "file,patient id\na,P9\n");
    assertThat(after.apply(1)).isEmpty();
    assertThat(after.apply(10)).isEmpty();
    Imported.Kept kept = (Imported.Kept) after.apply(30).getFirst();
    assertThat(kept.into().identity().patientId()).isEqualTo("P9");
    assertThat(after.apply(200)).singleElement().isInstanceOf(Imported.Refused.class);
    assertThat(after.apply(200)).isEmpty();
  }

  @Test
  void aBadSheetHoldsOnlyItsOwnFilesUntilItIsMended() throws IOException {
    Path inbox = Files.createDirectory(folder.resolve("inbox"));
    AtomicReference<Instant> now = new AtomicReference<>(Instant.EPOCH);
    WatchedFolder watched = new WatchedFolder(lab.store(), staff.technician(), inbox, now::get);
    Supplier<List<String>> news =
        () -> {
          watched.poll();
          now.set(now.get().plusSeconds(40));
          return watched.poll().stream().map(Imported::describe).toList();
        };
    TinyTube.write(inbox.resolve("a.fcs"), 1, 200, "CD43");
    TinyTube.write(inbox.resolve("b.fcs"), 2, 200, "CD43");
    TinyTube.write(inbox.resolve("tue/b.fcs"), 3, 200, "CD43");
    Files.writeString(inbox.resolve("sheet.csv"), "file,mrn,dob\na,P1,31/31/1950\nb,P2,\n");
    assertThat(news.get())
        .satisfiesExactly(
            line -> assertThat(line).contains("sheet.csv", "line 2", "wait"),
            line -> assertThat(line).isEqualTo("b.fcs: case 1"),
            line -> assertThat(line).isEqualTo("b.fcs: case 2"),
            line -> assertThat(line).contains("case 2 has no details", "folder"));
    assertThat(news.get()).isEmpty();
    Files.writeString(inbox.resolve("sheet.csv"), "file,mrn\na,P1\nb,P2\ntue/b,P3\n");
    assertThat(news.get())
        .satisfiesExactly(
            line -> assertThat(line).contains("is in case 2 already", "import it"),
            line -> assertThat(line).isEqualTo("a.fcs: case 3"));
    assertThat(Stream.of(1, 2, 3).map(id -> lab.index().get(id).identity().patientId()))
        .containsExactly("P2", "", "P1");
  }
}
