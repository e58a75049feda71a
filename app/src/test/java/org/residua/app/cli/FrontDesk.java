package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.records.Paperwork;
import org.residua.app.records.Staff;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.lab.TinyTube;

/** A lab with staff that tests drive through the command line, and look into from the side. */
abstract class FrontDesk {
  @TempDir Path folder;
  Lab lab;
  Staff staff;
  Path in;
  private int seed;

  @BeforeEach
  void openLab() throws IOException {
    lab = Lab.open(folder.resolve("lab"));
    staff = Staff.of(lab.store());
    in = Files.createDirectory(folder.resolve("in"));
  }

  @AfterEach
  void closeLab() {
    lab.close();
  }

  Call as(String user, Object... words) {
    Stream<Object> more = Stream.of("--lab", folder.resolve("lab"), "--user", user);
    return Call.typing(Staff.PASSWORD + "\n", Stream.concat(Stream.of(words), more).toArray());
  }

  String done(String user, Object... words) {
    Call call = as(user, words);
    assertThat(call.err()).isEmpty();
    assertThat(call.status()).isZero();
    return call.out();
  }

  String refused(String user, Object... words) {
    Call call = as(user, words);
    assertThat(call.status()).isEqualTo(1);
    return call.err();
  }

  /** A new tube in the inbox, run on 3 November 2026 unless the keywords say otherwise. */
  Path tube(String name, String... keywords) {
    seed++;
    String[] said = keywords.length > 0 ? keywords : new String[] {"$DATE", "03-NOV-2026"};
    return TinyTube.write(
        in.resolve(name), seed, 300, name.contains("panel") ? "CD81" : "CD43", said);
  }

  Path sheet(String name, String... lines) throws IOException {
    Files.createDirectories(Objects.requireNonNull(in.resolve(name).getParent()));
    return Files.writeString(in.resolve(name), String.join("\n", lines) + "\n");
  }

  Call importAll(Object... more) {
    return as(
        "tess", Stream.concat(Stream.of("import", in, "--no-screen"), Stream.of(more)).toArray());
  }

  CaseRecord filed(long id) {
    return lab.index().get(id);
  }

  void submit(long id) {
    new Paperwork(lab.store(), staff).screen(filed(id), 100);
    done("tess", "case", "submit", id);
  }

  void sign(long id) {
    submit(id);
    new Paperwork(lab.store(), staff).sign(staff.reviewer(), filed(id));
  }
}
