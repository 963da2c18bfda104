import createCache, { type EmotionCache } from '@emotion/cache'
import { getSystem } from './system'

// Without Emotion's prefixer, whose rules for old browsers were a fifth of a page's styles.
// Emotion keeps the rules that it has written by this very list.
const NO_PLUGINS: [] = []

/** For one page. With `compat` it keeps the rules, as it does for Emotion's own server package. */
export function createStyleCache(): EmotionCache {
  return Object.assign(createCache({ key: 'css', stylisPlugins: NO_PLUGINS }), { compat: true })
}

const marker = (names: string): string => `<style data-emotion="${names}"></style>`

/**
 * Emotion would write each style beside its element, where it would count as a child and as text.
 * In the browser it moves its tags, which would restyle the whole page. So the rules go in a plain
 * sheet, and empty tags tell Emotion which ones the page already has.
 */
export function styleTags({ key, inserted, registered }: EmotionCache): string {
  const classes = Object.keys(registered).map((className) => className.slice(key.length + 1))
  const globals = Object.keys(inserted).filter((name) => !(`${key}-${name}` in registered))
  const rules = [...globals, ...classes].map((name) => inserted[name])
  return [
    // The layers' order is said first, since a name of digits alone would jump the object's.
    `<style>${getSystem().layers.atRule}${rules.join('')}</style>`,
    ...globals.map((name) => marker(`${key}-global ${name}`)),
    marker(`${key} ${classes.join(' ')}`),
  ].join('')
}
