import type { ReactElement } from 'react'
import type { Thing } from 'schema-dts'

/** With no `<` left in it, no text can end the script or open a comment. */
export function JsonLd({ thing }: { thing: Exclude<Thing, string> }): ReactElement {
  const json = JSON.stringify({ '@context': 'https://schema.org', ...thing })
  return (
    <script
      type="application/ld+json"
      dangerouslySetInnerHTML={{ __html: json.replaceAll('<', '\\u003c') }}
    />
  )
}
