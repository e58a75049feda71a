package org.residua.app.ui.lab;

/** The ways from one screen to another, so that no screen needs to know the others. */
public interface Routes {
  void worklist();

  /** Whether the worklist is in front, with no dialog over it. */
  boolean atWorklist();

  /** The Case screen, with the case that is on the desk. */
  void review();

  void sign();

  /** The Compare screen, starting from the open case and its patient's other samples. */
  void compare();

  /** The guided set-up of an assay. */
  void newAssay();

  /** Leaves this lab for the demo lab, or the demo lab for the user's own. */
  void switchLab();
}
