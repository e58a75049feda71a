package org.residua.app.plot;

import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.residua.engine.tree.Gating;

/** The colours that a gate can give its dots. Stored gates hold these names. */
public enum GateColour {
  NONE("No colour of its own", null),
  PURPLE("Purple", Role.PURPLE),
  OLIVE("Olive", Role.OLIVE),
  SKY("Sky blue", Role.SKY),
  WINE("Wine", Role.WINE),
  GREEN("Green", Role.TERTIARY),
  BLUE("Blue", Role.PRIMARY);

  private final String title;
  private final @Nullable Role role;

  GateColour(String title, @Nullable Role role) {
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

  public Optional<Role> role() {
    return Optional.ofNullable(role);
  }
}
