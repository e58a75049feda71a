package org.residua.app.ui.admin;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.staff.LabSettings;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Setting;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.FilePicker;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Words;

/** Every lab setting, saved all together or not at all. */
final class SettingsPane extends VBox {
  private final Workspace workspace;
  private final Map<Setting, StringProperty> values = new EnumMap<>(Setting.class);

  /** The settings that the fields started from. Only a field that differs from them is saved. */
  private LabSettings loaded;

  SettingsPane(Workspace workspace) {
    super(12);
    this.workspace = workspace;
    loaded = workspace.settings();
    Form report = new Form();
    text(report, "Lab name", Setting.LAB_NAME);
    lines(report, "Address", Setting.LAB_ADDRESS);
    report.field("Logo", logo());
    choice(report, "Paper", Setting.PAPER, "A4", "Letter");
    text(report, "Validation", Setting.VALIDATION);
    lines(report, "Statement of use", Setting.STATEMENT);
    Form results = new Form();
    text(results, "LOD, in cells", Setting.LOD_CELLS);
    text(results, "LLOQ, in cells", Setting.LLOQ_CELLS);
    text(results, "Validated limit, %", Setting.VALIDATED_LIMIT);
    choice(results, "Second person signs", Setting.SECOND_SIGNER, "yes", "no");
    text(results, "Idle lock, minutes", Setting.IDLE_MINUTES);
    Form intake = new Form();
    text(intake, "File-name pattern", Setting.NAME_PATTERN);
    choice(intake, "Order in dates", Setting.DATE_ORDER, "", "dmy", "mdy");
    folder(intake, "Watched folder", Setting.WATCHED_FOLDER);
    Form messages = new Form();
    folder(messages, "Outgoing folder", Setting.HL7_FOLDER);
    choice(messages, "Version", Setting.HL7_VERSION, "2.3.1", "2.4", "2.5", "2.5.1", "2.6");
    text(messages, "Sending facility", Setting.HL7_SENDING_FACILITY);
    text(messages, "Receiving application", Setting.HL7_RECEIVING_APPLICATION);
    text(messages, "Receiving facility", Setting.HL7_RECEIVING_FACILITY);
    text(messages, "Order code", Setting.HL7_ORDER_CODE);
    text(messages, "Percentage code", Setting.HL7_PERCENT_CODE);
    text(messages, "Local code prefix", Setting.HL7_CODE_PREFIX);
    VBox left =
        new VBox(
            12, Controls.card("Reports", report), Controls.card("Results and signing", results));
    VBox right =
        new VBox(12, Controls.card("Import", intake), Controls.card("HL7 messages", messages));
    left.setPrefWidth(400);
    right.setPrefWidth(400);
    Button save = Controls.primary("Save settings", Feather.CHECK, this::save);
    save.disableProperty()
        .bind(workspace.sessionProperty().map(now -> !now.user().has(Role.ADMINISTRATOR)));
    workspace.settingsProperty().subscribe((_, now) -> follow(now));
    getChildren()
        .addAll(
            Controls.grow(
                Controls.scrolling(new HBox(12, Controls.grow(left), Controls.grow(right)))),
            Controls.row(
                Controls.label(
                    "Only an administrator can save. Signed reports never change.", "muted"),
                Controls.spacer(),
                save));
  }

  /** Takes in a change from any PC, and keeps what has been typed into the other fields. */
  private void follow(LabSettings now) {
    values.forEach(
        (setting, value) -> {
          if (!now.get(setting).equals(loaded.get(setting))) {
            value.set(now.get(setting));
          }
        });
    loaded = now;
  }

  private void save() {
    Map<Setting, String> changes = new EnumMap<>(Setting.class);
    values.forEach((setting, value) -> changes.put(setting, value.get()));
    changes.entrySet().removeIf(each -> each.getValue().equals(loaded.get(each.getKey())));
    workspace.change(
        "Saving the settings",
        session -> workspace.lab().changeSettings(session, changes),
        _ -> workspace.shell().notices().done("Saved the settings"));
  }

  private StringProperty value(Setting setting) {
    return values.computeIfAbsent(setting, _ -> new SimpleStringProperty(loaded.get(setting)));
  }

  private <T extends TextInputControl> T bound(T field, Setting setting) {
    field.textProperty().bindBidirectional(value(setting));
    field.setPromptText(Words.capital(setting.meaning()));
    field.setTooltip(new Tooltip(Words.capital(setting.meaning())));
    return field;
  }

  private void text(Form form, String name, Setting setting) {
    form.field(name, bound(new TextField(), setting));
  }

  private void lines(Form form, String name, Setting setting) {
    TextArea area = bound(new TextArea(), setting);
    area.setPrefRowCount(2);
    area.setPrefColumnCount(10);
    area.setWrapText(true);
    form.field(name, area);
  }

  private void choice(Form form, String name, Setting setting, String... options) {
    form.field(name, Choices.menu(value(setting), List.of(options), SettingsPane::wording));
  }

  private static String wording(String option) {
    return switch (option) {
      case "" -> "Not set";
      case "dmy" -> "Day, month, year";
      case "mdy" -> "Month, day, year";
      default -> Words.capital(option);
    };
  }

  private void folder(Form form, String name, Setting setting) {
    TextField field = bound(new TextField(), setting);
    field.setAccessibleText(name);
    field.setPromptText("None");
    Runnable browse =
        () ->
            workspace
                .shell()
                .picker()
                .folder(name)
                .ifPresent(path -> value(setting).set(path.toString()));
    form.field(name, Controls.row(Controls.grow(field), Controls.button("Browse…", browse)));
  }

  private Node logo() {
    StringProperty hash = value(Setting.LAB_LOGO);
    Shell shell = workspace.shell();
    Runnable choose =
        () ->
            shell
                .picker()
                .file("Choose a logo", FilePicker.Filter.of("Pictures", "*.png", "*.jpg", "*.jpeg"))
                .ifPresent(
                    file ->
                        workspace.change(
                            "Saving the logo",
                            session -> workspace.lab().setLogo(session, file).get(Setting.LAB_LOGO),
                            hash::set));
    return Controls.row(
        Controls.button("Choose…", choose),
        Controls.when(hash.isNotEmpty(), Controls.button("Remove", () -> hash.set(""))));
  }
}
