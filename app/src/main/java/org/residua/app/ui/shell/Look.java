package org.residua.app.ui.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.text.Font;
import org.residua.app.plot.Palette;
import org.residua.app.plot.Typeface;
import org.residua.app.report.Product;

/** The product's fonts, stylesheets and icon. */
public final class Look {
  private Look() {}

  /** Styles a scene, now and whenever the palette changes. */
  static void apply(Scene scene, ObservableValue<Palette> palette) {
    for (Typeface face : Typeface.values()) {
      try (InputStream in = face.open()) {
        Font.loadFont(in, 13);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    palette.subscribe(
        now -> {
          boolean dark = now == Palette.DARK;
          scene.setUserAgentStylesheet(
              Objects.requireNonNull(
                      PrimerDark.class.getResource(
                          (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet()))
                  .toExternalForm());
          scene
              .getStylesheets()
              .setAll(
                  asset(dark ? "style/dark.css" : "style/light.css"), asset("style/residua.css"));
        });
  }

  /** The application's icon, at a size in pixels. */
  public static Image icon(int size) {
    return new Image(asset("icon/residua.png"), size, size, true, true);
  }

  /** The icon as a picture of this many units, sharp on a dense monitor too. */
  public static ImageView logo(int size) {
    ImageView logo = new ImageView(icon(2 * size));
    logo.setFitWidth(size);
    logo.setFitHeight(size);
    logo.setAccessibleText(Product.NAME);
    return logo;
  }

  private static String asset(String name) {
    return Objects.requireNonNull(Look.class.getResource("/org/residua/assets/" + name), name)
        .toExternalForm();
  }
}
