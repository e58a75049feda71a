package org.residua.app.plot;

import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.residua.engine.tree.Gating;

/** The colours that a gate can give its dots. Stored gates hold these names. */
public enum GateColour {
  NONE("No colour of its own", null),
  PURPLE("Purple", Ink.PURPLE),
  OLIVE("Olive", Ink.OLIVE),
  SKY("Sky blue", Ink.SKY),
  WINE("Wine", Ink.WINE),
  GREEN("Green", Ink.TERTIARY),
  BLUE("Blue", Ink.PRIMARY);

  private final String title;
  private final @Nullable Ink role;

  GateColour(String title, @Nullable Ink role) {
    this.title = title;
    this.role = role;
  }

  public static GateColour of(Gating gating, String gate) {
    String name = gating.colours().getOrDefault(gate, "");
    return Stream.of(values()).filter(each -> each.name().equals(name)).findFirst().orElse(NONE);
  }

  /** The next in turn, of those that no automatic population has. */
  public static GateColour next(Gating gating) {
    return values()[1 + gating.colours().size() % 4];
  }

  public Gating on(Gating gating, String gate) {
    return gating.withColour(gate, this == NONE ? "" : name());
  }

  public String title() {
    return title;
  }

  public Optional<Ink> role() {
    return Optional.ofNullable(role);
  }
}
