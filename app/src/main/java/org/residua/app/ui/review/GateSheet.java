package org.residua.app.ui.review;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.residua.app.plot.GateColour;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Tone;
import org.residua.engine.gate.Combination;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Shape;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Edit;
import org.residua.engine.result.EditWording;
import org.residua.engine.tree.Gating;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.tree.PopulationTree;

/** A gate's name, parent, colour and role and, for a Boolean gate, its terms. */
final class GateSheet {
  private static final int LONGEST_NAME = 60;
  private static final List<PopulationRole> ROLES =
      List.of(
          PopulationRole.NONE,
          PopulationRole.CLL,
          PopulationRole.OTHER_CLONE,
          PopulationRole.DENOMINATOR);

  /** What a Boolean gate asks of one population. */
  private enum Demand {
    EITHER,
    IN,
    NOT_IN
  }

  private final CaseModel model;
  private final Gating gating;
  private final Gate gate;
  private final List<Population> others;
  private final TextField name;
  private final ObjectProperty<Population> parent;
  private final ObjectProperty<GateColour> colour;
  private final ObjectProperty<PopulationRole> role;
  private final ObjectProperty<Boolean> all = new SimpleObjectProperty<>(true);
  private final Map<String, ObjectProperty<Demand>> terms = new LinkedHashMap<>();

  /** For one gate of these, which the case need not have yet. */
  private GateSheet(CaseModel model, Gating gating, String id) {
    this.model = model;
    this.gating = gating;
    gate = gating.strategy().gate(id).orElseThrow();
    PopulationTree tree = model.open.analysis().tree();
    List<String> below =
        Stream.concat(gating.partsOf(id).stream(), gating.strategy().dependents(id).stream())
            .map(Gate::id)
            .toList();
    others = tree.populations().stream().filter(each -> !below.contains(each.id())).toList();
    name = new TextField(gate.name());
    parent = new SimpleObjectProperty<>(tree.find(gate.parent()).orElse(others.getFirst()));
    colour = new SimpleObjectProperty<>(GateColour.of(gating, id));
    role = new SimpleObjectProperty<>(gating.role(id));
  }

  static void create(CaseModel model, String parent, Shape shape) {
    Analysis analysis = model.open.analysis();
    String id = analysis.gating().freeId();
    Gating gating = analysis.gating().with(new Gate(id, freeName(analysis.tree()), parent, shape));
    // A colour on a gate that holds most events would paint over the T and B cells.
    int held = model.selection.rows().get().cardinality();
    boolean small =
        (held > 0 ? held : analysis.tree().events(parent).cardinality())
            < analysis.result().leukocytes() / 5;
    new GateSheet(model, small ? GateColour.next(gating).on(gating, id) : gating, id)
        .show("New gate", "Make gate", "drew");
  }

  static void edit(CaseModel model, String id) {
    new GateSheet(model, model.open.analysis().gating(), id)
        .show("Edit the gate", "Change gate", "changed");
  }

  /** Copies a gate with all that rests on it. */
  static void copy(CaseModel model, String id) {
    Gating gating = model.open.analysis().gating();
    Gate own = gating.strategy().gate(id).orElseThrow();
    Set<Gate> copied = new LinkedHashSet<>(List.of(own));
    for (Gate part : gating.partsOf(id)) {
      copied.add(part);
      copied.addAll(gating.strategy().dependents(part.id()));
    }
    List<Gate> gates =
        copied.stream()
            .map(each -> each.equals(own) ? own.named(own.name() + " copy") : each)
            .toList();
    new GateSheet(model, gating.adding(gates), gating.freeId())
        .show("Copy the gate, and all under it", "Copy gate", "made, as a copy,");
  }

  private void show(String title, String action, String verb) {
    Form form =
        new Form()
            .field("Name", name)
            .field("Under", Choices.menu(parent, others, Population::name))
            .field("Colour", Choices.menu(colour, List.of(GateColour.values()), GateColour::title))
            .field("Counts as", Choices.menu(role, ROLES, GateSheet::title));
    Label effect = Controls.callout("", Tone.INFO);
    effect.textProperty().bind(role.map(GateSheet::effect));
    VBox body = Controls.column(form, Controls.when(effect.textProperty().isNotEmpty(), effect));
    if (gate.shape() instanceof Combination combination) {
      form.field(
          "Events meet",
          Choices.segments(
              all, List.of(true, false), every -> every ? "Every term (AND)" : "Any term (OR)"));
      body.getChildren().add(terms(combination));
    }
    Analysis before = model.open.analysis();
    model
        .shell()
        .sheet(title, body)
        .submit(
            action,
            () -> {
              Edit.SetGates edit = new Edit.SetGates(changed(), words(verb));
              // The events are tested here, so that the window finds them ready.
              return _ -> before.with(edit).gating();
            },
            gates -> {
              model.selection.clear();
              if (!gates.equals(before.gating())) {
                model.setGates(gates, words(verb));
              }
            })
        .show();
    name.selectAll();
  }

  private Node terms(Combination combination) {
    all.set(combination.all());
    // A new gate starts without terms. Its parent stands in for them until then.
    boolean blank = combination.equals(Combination.and(gate.parent()));
    Form form = new Form();
    form.setVgap(3);
    // Drawn gates come first, as they are what is usually combined.
    for (Population each :
        others.stream().sorted(Comparator.comparing(Population::basis).reversed()).toList()) {
      ObjectProperty<Demand> demand =
          new SimpleObjectProperty<>(
              combination.terms().stream()
                  .filter(term -> !blank && term.population().equals(each.id()))
                  .findFirst()
                  .map(term -> term.negated() ? Demand.NOT_IN : Demand.IN)
                  .orElse(Demand.EITHER));
      terms.put(each.id(), demand);
      HBox choice = Choices.segments(demand, List.of(Demand.values()), GateSheet::title);
      choice
          .getChildren()
          .forEach(
              button -> button.setAccessibleText(((Labeled) button).getText() + " " + each.name()));
      form.field(each.name(), choice);
    }
    ScrollPane list = Controls.styled(Controls.scrolling(form), "small");
    list.setPrefViewportHeight(230);
    return list;
  }

  private Gating changed() {
    String typed = name.getText().strip();
    if (typed.isEmpty() || typed.length() > LONGEST_NAME) {
      throw new IllegalArgumentException(
          "Give the gate a name of at most " + LONGEST_NAME + " letters.");
    }
    String under = parent.get().id();
    if (others.stream()
        .anyMatch(each -> each.parent().equals(under) && each.name().equalsIgnoreCase(typed))) {
      throw new IllegalArgumentException(
          parent.get().name() + " has a population called " + typed + " already.");
    }
    Shape shape = gate.shape();
    if (shape instanceof Combination) {
      if (terms.values().stream().allMatch(demand -> demand.get() == Demand.EITHER)) {
        throw new IllegalArgumentException("Mark at least one population as In or Not in.");
      }
      shape =
          new Combination(
              all.get(),
              terms.entrySet().stream()
                  .filter(term -> term.getValue().get() != Demand.EITHER)
                  .map(
                      term ->
                          new Combination.Term(
                              term.getKey(), term.getValue().get() == Demand.NOT_IN))
                  .toList());
    }
    return colour
        .get()
        .on(
            gating.with(new Gate(gate.id(), typed, under, shape)).withRole(gate.id(), role.get()),
            gate.id());
  }

  private String words(String verb) {
    return "%s the gate %s under %s%s"
        .formatted(
            verb,
            name.getText().strip(),
            parent.get().name(),
            role.get() == gating.role(gate.id())
                ? ""
                : ", with "
                    + (role.get() == PopulationRole.NONE ? "" : "the role of ")
                    + EditWording.of(role.get()));
  }

  /** A, B, C and so on, as cytometry programs letter their gates. */
  private static String freeName(PopulationTree tree) {
    return IntStream.iterate(0, i -> i + 1)
        .mapToObj(i -> Character.toString('A' + i % 26) + (i < 26 ? "" : i / 26 + 1))
        .filter(free -> tree.populations().stream().noneMatch(each -> each.name().equals(free)))
        .findFirst()
        .orElseThrow();
  }

  private static String title(Demand demand) {
    return switch (demand) {
      case EITHER -> "Either";
      case IN -> "In";
      case NOT_IN -> "Not in";
    };
  }

  private static String title(PopulationRole role) {
    return switch (role) {
      case CLL -> "CLL";
      case OTHER_CLONE -> "Another clone";
      case DENOMINATOR -> "The leukocytes (denominator)";
      default -> "Nothing: it is for looking";
    };
  }

  private static String effect(PopulationRole role) {
    return switch (role) {
      case CLL ->
          "The result then counts this gate's leukocytes as CLL, in place of the automatic call.";
      case OTHER_CLONE ->
          "The result then reports this gate's leukocytes as a B-cell clone that is not CLL.";
      case DENOMINATOR ->
          "The result then takes this gate's events as the leukocytes, in place of the automatic"
              + " gates.";
      default -> "";
    };
  }
}
