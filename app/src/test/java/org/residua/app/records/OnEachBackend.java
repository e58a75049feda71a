package org.residua.app.records;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.staff.Session;

/** Gives each test a new lab with its staff, once on each database. */
@ParameterizedClass
@EnumSource(Backend.class)
abstract class OnEachBackend {
  static final Identity ANN = MadeUpCases.who("P100", "Ames, Ann", "A27-0001");
  static final Identity BOB = MadeUpCases.who("P200", "Böll, Bob", "A27-0002");

  @Parameter Backend backend;
  @TempDir Path folder;
  Store store;
  MadeUpCases bench;
  Session technician;
  Session reviewer;
  Session administrator;

  @BeforeEach
  void openLab() {
    store = backend.open(folder.resolve("lab"));
    bench = new MadeUpCases(store);
    technician = bench.staff().technician();
    reviewer = bench.staff().reviewer();
    administrator = bench.staff().administrator();
  }

  @AfterEach
  void closeLab() {
    if (store != null) {
      store.close();
    }
  }
}
