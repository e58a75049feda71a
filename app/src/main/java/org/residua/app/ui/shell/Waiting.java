package org.residua.app.ui.shell;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Pages;

/** Stands where a job's result will go. If the job ends without one, it offers another try. */
public final class Waiting {
  private Waiting() {}

  public static Node on(Job job, Runnable again, Node... otherWays) {
    StackPane place = new StackPane(JobView.centred(job));
    StringProperty reason = new SimpleStringProperty("It was cancelled.");
    job.onFailure(failure -> reason.set(Advice.on(failure)));
    Node[] ways =
        Stream.concat(
                Stream.of(Controls.button("Try again", Feather.REFRESH_CW, again)),
                Stream.of(otherWays))
            .toArray(Node[]::new);
    job.active()
        .subscribe(
            () ->
                place
                    .getChildren()
                    .setAll(
                        List.of(
                            Pages.empty(
                                Feather.ALERT_TRIANGLE,
                                job.title() + " did not finish",
                                reason.get(),
                                ways))));
    return place;
  }
}
