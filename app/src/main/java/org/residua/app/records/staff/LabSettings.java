package org.residua.app.records.staff;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.residua.app.records.storage.Refusal;
import org.residua.engine.result.Limits;

/** A lab's settings at one moment. */
public record LabSettings(Map<Setting, String> chosen) {
  public static final LabSettings STANDARD = new LabSettings(Map.of());

  public LabSettings {
    chosen = Map.copyOf(chosen);
  }

  public String get(Setting setting) {
    return chosen.getOrDefault(setting, setting.standard());
  }

  /** These settings with some changed, unless a value is malformed or they contradict. */
  public LabSettings with(Map<Setting, String> changes) {
    Map<Setting, String> all = new HashMap<>(chosen);
    changes.forEach((setting, value) -> all.put(setting, setting.checked(value)));
    LabSettings next = new LabSettings(all);
    try {
      Limits _ = next.limits();
    } catch (IllegalArgumentException e) {
      throw new Refusal(String.valueOf(e.getMessage()), e);
    }
    if (!next.get(Setting.STATEMENT).isEmpty() && next.get(Setting.VALIDATION).isEmpty()) {
      throw new Refusal(
          "the lab's own statement needs a recorded validation: set validation first");
    }
    return next;
  }

  public Limits limits() {
    return new Limits(
        number(Setting.LOD_CELLS),
        number(Setting.LLOQ_CELLS),
        Double.parseDouble(get(Setting.VALIDATED_LIMIT)));
  }

  private int number(Setting setting) {
    return Integer.parseInt(get(setting));
  }

  public boolean secondSigner() {
    return get(Setting.SECOND_SIGNER).equals("yes");
  }

  public Duration idleLimit() {
    return Duration.ofMinutes(number(Setting.IDLE_MINUTES));
  }
}
