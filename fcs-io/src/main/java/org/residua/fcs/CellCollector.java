package org.residua.fcs;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers the CSV parser's cells into columns, without making a string of any number. */
final class CellCollector extends AbstractBaseCsvCallbackHandler<@Nullable Void> {
  /** What a column may hold. */
  enum Cells {
    NUMBERS,
    NUMBERS_OR_GAPS,
    TEXT
  }

  private static final int BLOCK_VALUES = 1 << 15;
  private static final int MOST_SHARED_WORDS = 4_096;

  private final InputFile input;
  private final TableLayout layout;
  private final NumberStyle style;
  private final Cells[] kinds;
  private final long firstLine;
  private final int width;
  private final int blockRows;

  /** Blocks of rows, each stored column after column. */
  private final List<float[]> blocks = new ArrayList<>();

  private final List<List<String>> words = new ArrayList<>();
  private final Map<String, String> sharedWords = new HashMap<>();
  private final String[] rowWords;
  private final int[] textColumns;
  private float[] block;
  private int rowInBlock;
  private int rows;
  private boolean skipping;
  private boolean filled;
  private int firstGap;
  private boolean sawLineBreak;

  CellCollector(InputFile input, TableLayout layout, List<Cells> kinds, long firstLine) {
    this.input = input;
    this.layout = layout;
    this.kinds = kinds.toArray(Cells[]::new);
    this.firstLine = firstLine;
    style = layout.style();
    width = kinds.size();
    blockRows = Math.max(8, BLOCK_VALUES / width) | 1;
    block = new float[blockRows * width];
    blocks.add(block);
    rowWords = new String[width];
    textColumns = IntStream.range(0, width).filter(c -> kinds.get(c) == Cells.TEXT).toArray();
    kinds.forEach(_ -> words.add(new ArrayList<>()));
  }

  @Override
  protected void handleBegin(long line) {
    skipping = line < firstLine;
    filled = false;
    firstGap = -1;
  }

  @Override
  protected void handleField(int column, char[] text, int from, int length, boolean quoted) {
    if (skipping) {
      return;
    }
    if (column < width && kinds[column] != Cells.TEXT) {
      float value = (float) style.parseQuickly(text, from, length);
      if (Float.isFinite(value)) {
        block[column * blockRows + rowInBlock] = value;
        filled = true;
        return;
      }
    }
    handleUnusual(
        column,
        TextRows.strip(new String(text, from, length)),
        length > 0 && text[from + length - 1] == '\n');
  }

  private void handleUnusual(int column, String cell, boolean endsLine) {
    filled |= !cell.isEmpty();
    sawLineBreak |= endsLine;
    if (column >= width) {
      if (!cell.isEmpty()) {
        throw badCell(column, BadFileException.quote(cell) + " lies beyond the last column");
      }
    } else if (kinds[column] == Cells.TEXT) {
      rowWords[column] =
          sharedWords.size() < MOST_SHARED_WORDS
              ? sharedWords.computeIfAbsent(cell, word -> word)
              : sharedWords.getOrDefault(cell, cell);
    } else if (NumberStyle.isMissing(cell)) {
      block[column * blockRows + rowInBlock] = Float.NaN;
      if (kinds[column] == Cells.NUMBERS && firstGap < 0) {
        firstGap = column;
      }
    } else {
      float value = (float) style.parse(cell);
      if (!Float.isFinite(value)) {
        String fault =
            Float.isInfinite(value)
                ? " is too large"
                : NumberStyle.isNumber(cell)
                    ? " does not use the file's decimal mark (" + style.decimal() + ")"
                    : " is not a number";
        throw badCell(column, BadFileException.quote(cell) + fault);
      }
      block[column * blockRows + rowInBlock] = value;
    }
  }

  /** Gives the parser nothing, so that it runs through the file in one call. */
  @Override
  protected @Nullable Void buildRecord() {
    if (skipping || !filled) {
      return null;
    }
    if (firstGap >= 0) {
      throw badCell(firstGap, "the value is missing");
    }
    for (int column = getFieldCount(); column < width; column++) {
      if (kinds[column] != Cells.TEXT) {
        throw badCell(column, "the row ends after " + getFieldCount() + " of " + width + " cells");
      }
      rowWords[column] = "";
    }
    for (int column : textColumns) {
      words.get(column).add(rowWords[column]);
    }
    rows++;
    if (++rowInBlock == blockRows) {
      TableBody.checkSize(input, rows, width);
      block = new float[block.length];
      blocks.add(block);
      rowInBlock = 0;
    }
    return null;
  }

  int rows() {
    return rows;
  }

  /** Whether a cell ended in a line break, as one does that was cut off inside its quotes. */
  boolean sawLineBreak() {
    return sawLineBreak;
  }

  List<String> words(int column) {
    return words.get(column);
  }

  void copyColumn(int column, float[] into, int at) {
    for (int i = 0; i < blocks.size(); i++) {
      int count = Math.min(blockRows, rows - i * blockRows);
      System.arraycopy(blocks.get(i), column * blockRows, into, at + i * blockRows, count);
    }
  }

  private BadFileException badCell(int column, String fault) {
    return input.badCell(getStartingLineNumber(), column, layout.names(), fault);
  }
}
