package org.residua.app.report;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import javax.print.DocFlavor;
import javax.print.PrintService;
import javax.print.PrintServiceLookup;
import javax.print.StreamPrintServiceFactory;

/** A printer of this JVM's own: the JDK's PostScript driver, writing to memory. */
public final class PaperTray {
  public static final String NAME = "Test printer";

  private final ByteArrayOutputStream output = new ByteArrayOutputStream();

  public PaperTray() {
    PrintService driver =
        StreamPrintServiceFactory.lookupStreamPrintServiceFactories(
            DocFlavor.SERVICE_FORMATTED.PAGEABLE, "application/postscript")[0]
            .getPrintService(output);
    // The JDK registers no stream printer, so the driver goes behind a plain one.
    PrintServiceLookup.registerService(
        (PrintService)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {PrintService.class},
                (proxy, method, arguments) ->
                    switch (method.getName()) {
                      case "getName" -> NAME;
                      case "equals" ->
                          System.identityHashCode(proxy) == System.identityHashCode(arguments[0]);
                      default -> method.invoke(driver, arguments);
                    }));
  }

  public long pages() {
    return output
        .toString(StandardCharsets.ISO_8859_1)
        .lines()
        .filter(line -> line.startsWith("%%Page:"))
        .count();
  }
}
