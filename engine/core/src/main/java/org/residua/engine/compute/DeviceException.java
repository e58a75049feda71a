package org.residua.engine.compute;

/** A device is absent, is out of memory or has failed. The message is for the user. */
public final class DeviceException extends RuntimeException {
  public DeviceException(String message) {
    super(message);
  }

  public DeviceException(String message, Throwable cause) {
    super(message, cause);
  }
}
