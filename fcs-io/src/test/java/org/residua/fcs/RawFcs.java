package org.residua.fcs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** A file laid out by hand, to have one defect: at first two events of two float channels. */
final class RawFcs {
  static final int DATA = 2_000;

  private final Map<String, String> keywords = new LinkedHashMap<>();
  private String version = "3.1";
  private String tail = "";
  private byte[] data = buffer(16).putFloat(2).putFloat(3).putFloat(4).putFloat(5).array();
  private long[] header = {};
  private byte[] after = {};

  RawFcs() {
    with("$BYTEORD=1,2,3,4", "$DATATYPE=F", "$MODE=L", "$PAR=2", "$TOT=2", "$CYT=Bench");
    with("$P1N=FL1-A", "$P1B=32", "$P1E=0,0", "$P1R=1024");
    with("$P2N=FL2-A", "$P2B=32", "$P2E=0,0", "$P2R=1024");
  }

  static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Sets NAME=value, or takes out a bare NAME. */
  RawFcs with(String... pairs) {
    for (String pair : pairs) {
      String[] parts = pair.split("=", 2);
      keywords.compute(parts[0], (_, _) -> parts.length == 2 ? parts[1] : null);
    }
    return this;
  }

  RawFcs version(String number) {
    version = number;
    return this;
  }

  /** Raw text to follow the last keyword's delimiter. */
  RawFcs tail(String text) {
    tail = text;
    return this;
  }

  RawFcs data(ByteBuffer values) {
    data = values.array();
    return this;
  }

  RawFcs header(long first, long last) {
    header = new long[] {first, last};
    return this;
  }

  RawFcs followedBy(byte[] bytes) {
    after = bytes;
    return this;
  }

  RawFcs chain(RawFcs next) {
    return with("$NEXTDATA=" + (DATA + data.length)).followedBy(next.bytes());
  }

  byte[] bytes() {
    String text =
        keywords.entrySet().stream()
            .map(keyword -> keyword.getKey() + "/" + keyword.getValue() + "/")
            .collect(Collectors.joining("", "/", tail));
    long[] span = header.length == 2 ? header : new long[] {DATA, DATA + data.length - 1};
    String top =
        String.format(
            Locale.ROOT,
            "FCS%s    %8d%8d%8d%8d%8d%8d",
            version,
            58,
            57 + text.length(),
            span[0],
            span[1],
            0,
            0);
    return ByteBuffer.allocate(DATA + data.length + after.length)
        .put((top + text).getBytes(ISO_8859_1))
        .position(DATA)
        .put(data)
        .put(after)
        .array();
  }

  Path save(Path dir) throws IOException {
    return Files.write(dir.resolve("tube.001"), bytes());
  }
}
