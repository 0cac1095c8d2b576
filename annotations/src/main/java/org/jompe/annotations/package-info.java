/**
 * Directives spelled as annotations. An element is the clause of the same name, and holds the text between that
 * clause's parentheses. Without the translator they do nothing, and the program runs serially.
 */
package org.jompe.annotations;
