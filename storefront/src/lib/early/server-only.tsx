import type { PropsWithChildren, ReactElement } from 'react'

// Always the same object, or a render would empty the element.
const UNTOUCHED = { __html: '' }

/**
 * Markup that React never hydrates, so an inline script may change it. Put `import.meta.env.SSR &&`
 * before the children, which keeps their code out of the browser's bundles.
 */
export function ServerOnly({ children }: PropsWithChildren): ReactElement {
  if (import.meta.env.SSR) return <div>{children}</div>
  return <div suppressHydrationWarning dangerouslySetInnerHTML={UNTOUCHED} />
}
