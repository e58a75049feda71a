package org.residua.app.records;

import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/** A lab's PostgreSQL database, by its JDBC address. */
public record Server(String url, String user, String password) {
  public Server {
    url = url.startsWith("postgresql:") ? "jdbc:" + url : url;
    if (!url.startsWith("jdbc:postgresql://")) {
      throw new Refusal("a database address looks like postgresql://HOST:PORT/DATABASE");
    }
  }

  static Optional<Server> in(Properties descriptor) {
    return Optional.ofNullable(descriptor.getProperty("database"))
        .map(
            url ->
                new Server(
                    url,
                    descriptor.getProperty("user", ""),
                    descriptor.getProperty("password", "")));
  }

  Map<String, String> entries() {
    return Map.of("database", url, "user", user, "password", password);
  }

  /** The address alone: its options may hold a password. */
  @Override
  public String toString() {
    return url.replaceFirst("\\?.*", "");
  }
}
