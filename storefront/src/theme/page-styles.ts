import { withEmotionCache, type EmotionCache } from '@emotion/react'
import type { ComponentType, PropsWithChildren } from 'react'
import { getSystem } from './system'

type PageStyles = {
  /** Goes around all that the server renders. */
  Collect: ComponentType<PropsWithChildren>
  /** For the head, once the page is rendered. */
  tags: () => string
}

const marker = (names: string): string => `<style data-emotion="${names}"></style>`

/**
 * Emotion would write each style beside its element, where it would count as a child and as text.
 * In the browser it moves its tags, which would restyle the whole page. So the rules go in a plain
 * sheet, and empty tags tell Emotion which ones the page already has.
 */
function toTags({ key, inserted, registered }: EmotionCache): string {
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

export function collectStyles(): PageStyles {
  let used: EmotionCache | undefined
  return {
    Collect: withEmotionCache(({ children }: PropsWithChildren, cache) => {
      // Emotion then keeps the rules in its cache, as it does for its own server package.
      used = Object.assign(cache, { compat: true as const })
      return children
    }),
    tags: () => (used ? toTags(used) : ''),
  }
}
