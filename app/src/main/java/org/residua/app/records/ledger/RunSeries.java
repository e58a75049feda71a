package org.residua.app.records.ledger;

/** The runs that share charts and limits: one panel on one cytometer. */
public record RunSeries(String cytometer, String panel) {

  public static RunSeries of(CaseRecord tube) {
    return new RunSeries(tube.acquisition().cytometer(), tube.acquisition().panel());
  }
}
