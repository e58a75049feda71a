package org.residua.app.report;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.print.DocFlavor;
import javax.print.PrintException;
import javax.print.PrintService;
import javax.print.PrintServiceLookup;
import javax.print.SimpleDoc;
import javax.print.attribute.HashPrintRequestAttributeSet;
import javax.print.attribute.PrintRequestAttributeSet;
import javax.print.attribute.standard.Copies;
import javax.print.attribute.standard.JobName;
import javax.print.attribute.standard.SheetCollate;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.printing.PDFPageable;
import org.residua.app.records.storage.Refusal;

/** Sends a PDF to a printer with its text and lines as they are, not as a picture of the page. */
public final class Printing {
  private static final DocFlavor PAGES = DocFlavor.SERVICE_FORMATTED.PAGEABLE;

  private Printing() {}

  /** This PC's printers, the usual one first. Asking can take seconds. */
  public static List<PrintService> printers() {
    return Stream.concat(
            Stream.ofNullable(PrintServiceLookup.lookupDefaultPrintService()),
            Arrays.stream(PrintServiceLookup.lookupPrintServices(PAGES, null)))
        .distinct()
        .toList();
  }

  /** The job's name shows in a queue that others can read, so it names no patient. */
  public static void print(byte[] pdf, PrintService printer, int copies) {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      PrintRequestAttributeSet request = new HashPrintRequestAttributeSet();
      request.add(new JobName(Product.NAME + " report", Locale.ROOT));
      request.add(new Copies(copies));
      request.add(SheetCollate.COLLATED);
      printer
          .createPrintJob()
          .print(new SimpleDoc(new PDFPageable(document), PAGES, null), request);
    } catch (IOException | PrintException e) {
      throw new Refusal(printer.getName() + " did not take the report: " + e.getMessage(), e);
    }
  }
}
