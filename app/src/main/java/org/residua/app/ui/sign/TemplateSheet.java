package org.residua.app.ui.sign;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.signing.ReportTemplate;
import org.residua.app.records.signing.ReportTemplate.Section;
import org.residua.app.records.signing.ReportTemplate.Statistic;
import org.residua.app.records.staff.Session;
import org.residua.app.report.ReportPlots;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.workflow.lab.OpenSpecimen;

/** Chooses the sections, statistics and plots of an assay's reports. */
final class TemplateSheet {
  private static final String CLONE = "Clone";
  private static final String LATER = "Later";
  private static final String OMITTED = "Omit";

  private final List<Section> order = new ArrayList<>();
  private final Map<Section, CheckBox> sections = new EnumMap<>(Section.class);
  private final Map<Statistic, CheckBox> statistics = new EnumMap<>(Statistic.class);
  private final Map<String, Property<String>> places = new LinkedHashMap<>();
  private final VBox sectionRows = new VBox();
  private final ReportPlots plots;

  private TemplateSheet(ReportPlots plots) {
    this.plots = plots;
    Stream.of(Section.values()).forEach(each -> sections.put(each, new CheckBox(each.title())));
    Stream.of(Statistic.values()).forEach(each -> statistics.put(each, new CheckBox(each.title())));
    plots.names().forEach(name -> places.put(name, new SimpleObjectProperty<>(LATER)));
  }

  static void show(Workspace workspace, OpenSpecimen open, Runnable saved) {
    workspace
        .shell()
        .tasks()
        .quick(
            "Reading the layout",
            _ -> new ReportPlots(open.subject().tubes().getFirst()),
            plots -> new TemplateSheet(plots).ask(workspace, open, saved));
  }

  private void ask(Workspace workspace, OpenSpecimen open, Runnable saved) {
    fill(open.template());
    Form plotRows = new Form();
    plotRows.setVgap(3);
    places.forEach(
        (name, place) ->
            plotRows.field(
                name, Choices.segments(place, List.of(CLONE, LATER, OMITTED), word -> word)));
    Node scrolled = Controls.scrolling(plotRows);
    VBox left =
        Controls.column(
            Controls.label("Sections, in order", "subheading"),
            sectionRows,
            Controls.label("Statistics of each population", "subheading"));
    left.getChildren().addAll(statistics.values());
    VBox right = Controls.column(Controls.label("Plots of the layout", "subheading"), scrolled);
    right.setMaxHeight(430);
    workspace
        .shell()
        .sheet(
            "Report template"
                + (open.assay().isEmpty() ? " for tubes without a model" : " of " + open.assay()),
            Controls.paragraph(
                "It applies to every report of the assay that is not signed yet. The answer,"
                    + " interpretation, flags, changes, signatures and appendix are always"
                    + " printed.",
                "muted"),
            new HBox(28, left, Controls.grow(right)))
        .width(820)
        .extra(Controls.button("Standard", () -> fill(ReportTemplate.STANDARD)))
        .submit(
            "Save template",
            () -> {
              Session session = workspace.session();
              List<Section> printed =
                  order.stream().filter(each -> checked(sections, each)).toList();
              List<Statistic> columns =
                  statistics.keySet().stream().filter(each -> checked(statistics, each)).toList();
              List<String> first = placed(CLONE);
              List<String> omitted = placed(OMITTED);
              return _ -> {
                ReportTemplate chosen = new ReportTemplate(printed, columns, first, omitted);
                workspace.lab().phrasebook().setTemplate(session, open.assay(), chosen);
                return chosen;
              };
            },
            _ -> saved.run())
        .show();
  }

  private void fill(ReportTemplate template) {
    order.clear();
    Stream.concat(template.sections().stream(), Stream.of(Section.values()))
        .distinct()
        .forEachOrdered(order::add);
    sections.forEach((section, box) -> box.setSelected(template.sections().contains(section)));
    statistics.forEach((column, box) -> box.setSelected(template.statistics().contains(column)));
    List<String> first = plots.cloneNames(template);
    places.forEach(
        (name, place) ->
            place.setValue(
                first.contains(name)
                    ? CLONE
                    : template.omittedPlots().contains(name) ? OMITTED : LATER));
    listSections();
  }

  private void listSections() {
    sectionRows.getChildren().clear();
    for (Section section : order) {
      int place = order.indexOf(section);
      Node up =
          Controls.iconButton(
              "Move up: " + section.title(),
              Feather.ARROW_UP,
              () -> {
                order.add(place - 1, order.remove(place));
                listSections();
              });
      up.setDisable(place == 0);
      sectionRows
          .getChildren()
          .add(Controls.row(Objects.requireNonNull(sections.get(section)), Controls.spacer(), up));
    }
  }

  private List<String> placed(String where) {
    return places.entrySet().stream()
        .filter(each -> each.getValue().getValue().equals(where))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static <T> boolean checked(Map<T, CheckBox> boxes, T key) {
    CheckBox box = boxes.get(key);
    return box != null && box.isSelected();
  }
}
