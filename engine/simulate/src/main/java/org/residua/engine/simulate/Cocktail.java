package org.residua.engine.simulate;

import java.util.ArrayList;
import java.util.List;

/**
 * The antibodies in a simulated tube, and the cytometer that reads it.
 *
 * @param forwardGain scales forward scatter; at 1, lymphocytes lie at 40% of the range
 * @param sideGain scales side scatter; at 1, granulocytes pile up at the top of the range
 */
public record Cocktail(
    String name, List<Reagent> reagents, String cytometer, double forwardGain, double sideGain) {
  /** The ERIC core with CD22 and CD3, and no CD45. */
  public static final Cocktail ERIC_CD22_CD3 =
      new Cocktail("ERIC core, CD22, CD3", List.of(), "Simulated 8-colour", 1, 1)
          .with(Antigen.CD81, Dye.FITC)
          .with(Antigen.CD79B, Dye.PE)
          .with(Antigen.CD5, Dye.PERCP_CY55)
          .with(Antigen.CD19, Dye.PE_CY7)
          .with(Antigen.CD43, Dye.APC)
          .with(Antigen.CD20, Dye.APC_H7)
          .with(Antigen.CD22, Dye.BV421)
          .with(Antigen.CD3, Dye.BV510);

  /** The ERIC core with CD45, and no CD3. */
  public static final Cocktail ERIC_CD45 =
      new Cocktail("ERIC core, CD45", List.of(), "Simulated 8-colour", 0.72, 0.65)
          .with(Antigen.CD81, Dye.FITC)
          .with(Antigen.CD79B, Dye.PE)
          .with(Antigen.CD19, Dye.PE_CY7)
          .with(Antigen.CD5, Dye.APC)
          .with(Antigen.CD43, Dye.APC_H7)
          .with(Antigen.CD20, Dye.BV421)
          .with(Antigen.CD45, Dye.BV510);

  /** CD200 and CD38 in place of CD79b and CD81. */
  public static final Cocktail NO_CD79B_CD81 =
      new Cocktail("CD200, without CD79b and CD81", List.of(), "Simulated 10-colour", 0.85, 0.8)
          .with(Antigen.CD43, Dye.FITC)
          .with(Antigen.CD200, Dye.PE)
          .with(Antigen.CD19, Dye.ECD)
          .with(Antigen.CD5, Dye.PE_CY7)
          .with(Antigen.CD38, Dye.APC)
          .with(Antigen.CD3, Dye.APC_H7)
          .with(Antigen.CD20, Dye.BV421)
          .with(Antigen.CD45, Dye.BV510);

  /** The ERIC core with CD3, CD45, light chains, CD38, CD200, ROR1 and a viability dye. */
  public static final Cocktail EXTENDED =
      new Cocktail("ERIC core, light chains, ROR1", List.of(), "Simulated 14-colour", 0.8, 0.7)
          .with(Antigen.KAPPA, Dye.FITC)
          .with(Antigen.LAMBDA, Dye.PE)
          .with(Antigen.CD38, Dye.ECD)
          .with(Antigen.CD79B, Dye.PERCP_CY55)
          .with(Antigen.CD19, Dye.PE_CY7)
          .with(Antigen.ROR1, Dye.APC)
          .with(Antigen.VIABILITY, Dye.APC_R700)
          .with(Antigen.CD81, Dye.APC_H7)
          .with(Antigen.CD5, Dye.BV421)
          .with(Antigen.CD45, Dye.BV510)
          .with(Antigen.CD200, Dye.BV605)
          .with(Antigen.CD43, Dye.BV650)
          .with(Antigen.CD3, Dye.BV711)
          .with(Antigen.CD20, Dye.BV786);

  /** Ten markers with CD10 and without CD20, as in the public UCSD files. */
  public static final Cocktail NO_CD20 =
      new Cocktail("Ten colours, without CD20", List.of(), "Simulated 10-colour", 1, 1)
          .with(Antigen.CD45, Dye.FITC)
          .with(Antigen.CD22, Dye.PE)
          .with(Antigen.CD5, Dye.PERCP_CY55)
          .with(Antigen.CD19, Dye.PE_CY7)
          .with(Antigen.CD79B, Dye.APC)
          .with(Antigen.CD3, Dye.APC_R700)
          .with(Antigen.CD81, Dye.APC_H7)
          .with(Antigen.CD10, Dye.BV421)
          .with(Antigen.CD43, Dye.BV510)
          .with(Antigen.CD38, Dye.BV605);

  /** An antibody and its dye. */
  public record Reagent(Antigen antigen, Dye dye) {
    /** The channel's label, as $PnS gives it. */
    public String label() {
      return antigen.label() + " " + dye.label();
    }
  }

  public Cocktail {
    reagents = List.copyOf(reagents);
    if (reagents.stream().map(Reagent::dye).distinct().count() < reagents.size()
        || reagents.stream().map(Reagent::antigen).distinct().count() < reagents.size()) {
      throw new IllegalArgumentException("A cocktail has each dye and each antigen once.");
    }
  }

  public Cocktail with(Antigen antigen, Dye dye) {
    var more = new ArrayList<>(reagents);
    more.add(new Reagent(antigen, dye));
    return new Cocktail(name, more, cytometer, forwardGain, sideGain);
  }

  public Cocktail without(Antigen antigen) {
    var fewer = reagents.stream().filter(reagent -> reagent.antigen() != antigen).toList();
    return new Cocktail(name, fewer, cytometer, forwardGain, sideGain);
  }

  /** The antigen's place among the reagents, or -1. */
  int indexOf(Antigen antigen) {
    return reagents.stream().map(Reagent::antigen).toList().indexOf(antigen);
  }
}
