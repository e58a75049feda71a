/** Results as documents: PDF, JSON, CSV and HL7. */
@NullMarked
package org.residua.app.report;

import org.jspecify.annotations.NullMarked;
