package org.residua.app.ui.admin;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TableView;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.User;
import org.residua.app.ui.account.UserSheets;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Screen;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Pages;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Tone;
import org.residua.app.ui.widget.Words;

/** The lab's own housekeeping. Anyone may look; the store refuses changes that a role forbids. */
public final class LabScreen implements Screen {
  private enum Section {
    USERS("Users"),
    SETTINGS("Settings"),
    AUDIT("Audit trail");

    private final String title;

    Section(String title) {
      this.title = title;
    }
  }

  private final Workspace workspace;
  private final ObjectProperty<Section> section = new SimpleObjectProperty<>(Section.USERS);
  private final ObservableList<User> users = FXCollections.observableArrayList();
  private final AuditPane audit;
  private final SettingsPane settings;
  private final Node view;

  public LabScreen(Workspace workspace) {
    this.workspace = workspace;
    audit = new AuditPane(workspace);
    settings = new SettingsPane(workspace);
    Node accounts = accounts();
    StackPane body = new StackPane();
    section.subscribe(
        now ->
            body.getChildren()
                .setAll(
                    switch (now) {
                      case USERS -> accounts;
                      case SETTINGS -> settings;
                      case AUDIT -> audit;
                    }));
    view =
        Pages.page(
            "Lab",
            workspace.lab().upkeep().folder().toString(),
            body,
            Choices.segments(section, List.of(Section.values()), each -> each.title),
            Controls.button("Back up…", Feather.ARCHIVE, this::backUp));
    workspace.whileShowing(view, this::load);
  }

  @Override
  public Node view() {
    return view;
  }

  @Override
  public void shown() {

    load();
  }

  private void load() {
    workspace
        .shell()
        .tasks()
        .quick("Reading the users", _ -> workspace.lab().accounts().list(), users::setAll);
    audit.load();
  }

  private Node accounts() {
    TableView<User> table =
        Tables.table(
            "Users",
            "No accounts yet. Screening and preliminary reports work without them; signing does"
                + " not.",
            users);
    Tables.text(table, "Name", 220, User::name);
    Tables.text(table, "Login", 160, User::login);
    Tables.text(table, "Roles", 280, user -> Words.capital(user.roleNames()));
    Tables.nodes(
        table,
        "Account",
        120,
        user ->
            user.active()
                ? Controls.chip("Active", Tone.GOOD)
                : Controls.chip("Off", Tone.NEUTRAL));
    Tables.onOpen(table, user -> UserSheets.edit(workspace, user));
    var selected = table.getSelectionModel().selectedItemProperty();
    Button edit = Controls.button("Edit…", () -> UserSheets.edit(workspace, selected.get()));
    edit.disableProperty().bind(selected.isNull());
    return Controls.card(
        "",
        Controls.row(
            Controls.label("Technicians import, correct and submit. Reviewers also sign.", "muted"),
            Controls.spacer(),
            edit,
            Controls.primary("Add user…", Feather.USER_PLUS, () -> UserSheets.add(workspace))),
        Controls.grow(table));
  }

  private void backUp() {
    Shell shell = workspace.shell();
    Session session = workspace.session();
    shell
        .picker()
        .save("Back up the lab", "residua-" + LocalDate.now(ZoneId.systemDefault()) + ".zip")
        .ifPresent(
            file ->
                shell
                    .tasks()
                    .run(
                        "Backing up the lab",
                        progress -> {
                          workspace.lab().upkeep().backUp(session, file, progress);
                          return "Backed up to " + file.getFileName();
                        },
                        shell.notices()::done));
  }
}
