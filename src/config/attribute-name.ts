/** The attribute of a property: `first-click` for `firstClick`. */
export function attributeName(property: string): string {
  return property.replace(/[A-Z]/g, '-$&').toLowerCase();
}
