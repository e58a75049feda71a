package org.residua.app.ui.sign;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.VBox;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.Raster;
import org.residua.app.ui.plotview.PlotView;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.shell.Work;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Pages;

/** The pages of a PDF, drawn from its very bytes. The first appears before the rest are ready. */
final class PdfView extends ScrollPane {
  private static final double WIDTH = 860;

  private final Latest renderer;
  private final VBox pages = Controls.styled(new VBox(14), "pdf-pages");
  private final BooleanProperty ready = new SimpleBooleanProperty();

  private record Page(byte[] pdf, int index, int count, Image image) {}

  PdfView(Shell shell) {
    renderer = shell.tasks().latest("Preparing the report");
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setContent(pages);
    clear();
  }

  /** Takes the pages away, for when they would give an outdated result. */
  void clear() {
    ready.set(false);
    renderer.discard();
    pages.getChildren().setAll(List.of(Pages.empty(Feather.FILE_TEXT, "Preparing the report", "")));
  }

  /** Whether the first page of the PDF that was last asked for is on show. */
  ObservableValue<Boolean> ready() {
    return ready;
  }

  /** Any pages on show stay until these replace them, so that typing a comment does not flicker. */
  void show(Work<byte[]> pdf) {
    ready.set(false);
    renderer.discard();
    double pixels =
        WIDTH * (getScene() == null ? 1 : Math.max(1, getScene().getWindow().getRenderScaleX()));
    renderer.submit(
        progress -> render(pdf.run(progress), 0, pixels),
        page -> add(page, pixels),
        failure -> explain(failure, () -> show(pdf)));
  }

  void explain(Throwable failure, Runnable retry) {
    Button again = Controls.button("Try again", Feather.REFRESH_CW, retry);
    pages
        .getChildren()
        .setAll(
            List.of(
                Pages.empty(
                    Feather.ALERT_TRIANGLE,
                    "The report cannot be shown",
                    Advice.on(failure),
                    again)));
  }

  private void add(Page page, double pixels) {

    ImageView view = new ImageView(page.image());
    view.setPreserveRatio(true);
    view.fitWidthProperty().bind(Bindings.min(WIDTH, widthProperty().subtract(40)));
    view.setAccessibleText("Page " + (page.index() + 1) + " of the report");
    List<Node> shown = pages.getChildren();
    if (page.index() < shown.size()) {
      shown.set(page.index(), view);
    } else {
      shown.add(view);
    }
    ready.set(true);
    if (page.index() + 1 < page.count()) {
      renderer.submit(_ -> render(page.pdf(), page.index() + 1, pixels), next -> add(next, pixels));
    } else {
      shown.subList(page.count(), shown.size()).clear();
    }
  }

  private static Page render(byte[] pdf, int index, double pixels) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      float scale = (float) (pixels / document.getPage(index).getMediaBox().getWidth());
      BufferedImage drawn = new PDFRenderer(document).renderImage(index, scale);
      Raster raster = new Raster(drawn.getWidth(), drawn.getHeight());
      drawn.getRGB(0, 0, raster.width(), raster.height(), raster.pixels(), 0, raster.width());
      return new Page(pdf, index, document.getNumberOfPages(), PlotView.imageOf(raster));
    }
  }
}
