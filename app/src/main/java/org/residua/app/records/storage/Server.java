package org.residua.app.records.storage;

import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/** A lab's PostgreSQL database, by its JDBC address. */
public record Server(String url, String user, String password) {
  private static final String THIS_PC = "[a-z:]+//(localhost|127[.\\d]+|\\[::1])(:\\d+)?/.*";

  public Server {
    url = url.startsWith("postgresql:") ? "jdbc:" + url : url;
    if (!url.startsWith("jdbc:postgresql://")) {
      throw new Refusal("a database address looks like postgresql://HOST:PORT/DATABASE");
    }
  }

  /**
   * A new address. The driver would fall back to plain text unasked, so for another computer it is
   * told to encrypt, unless the address itself says how to connect.
   */
  public static Server typed(String url, String user, String password) {
    if (url.matches("[^?]*@.*")) {
      throw new Refusal("leave the user and the password out of the database's address");
    }
    boolean settled = url.matches(".*[?&](ssl|sslmode|gssEncMode)\\b.*") || url.matches(THIS_PC);
    String option = (url.contains("?") ? "&" : "?") + "sslmode=require";
    return new Server(settled ? url : url + option, user, password);
  }

  public static Optional<Server> in(Properties descriptor) {
    return Optional.ofNullable(descriptor.getProperty("database"))
        .map(
            url ->
                new Server(
                    url,
                    descriptor.getProperty("user", ""),
                    descriptor.getProperty("password", "")));
  }

  public Map<String, String> entries() {
    return Map.of("database", url, "user", user, "password", password);
  }

  /** The address alone: its options may hold a password. */
  @Override
  public String toString() {
    return url.replaceFirst("\\?.*", "");
  }
}
