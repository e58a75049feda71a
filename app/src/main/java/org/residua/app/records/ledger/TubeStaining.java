package org.residua.app.records.ledger;

import org.residua.engine.quality.Staining;
import org.residua.engine.screen.Screening;

/** A tube's staining read both ways, since its purpose can be corrected after screening. */
public record TubeStaining(Staining asControl, Staining asPatient) {

  public static TubeStaining of(Screening screening) {
    return new TubeStaining(Staining.ofControl(screening.sample()), Staining.ofPatient(screening));
  }
}
