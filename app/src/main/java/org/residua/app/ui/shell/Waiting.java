package org.residua.app.ui.shell;

import java.util.List;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Pages;

/** Stands where a job's result will go. If the job ends without one, it offers another try. */
public final class Waiting {
  private Waiting() {}

  public static Node on(Job job, Runnable again) {
    JobView progress = Controls.width(new JobView(job), 420);
    progress.setMaxHeight(Region.USE_PREF_SIZE);
    StackPane place = new StackPane(progress);
    StringProperty reason = new SimpleStringProperty("It was cancelled.");
    job.onFailure(failure -> reason.set(Advice.on(failure)));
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
                                Controls.button("Try again", Feather.REFRESH_CW, again)))));
    return place;
  }
}
