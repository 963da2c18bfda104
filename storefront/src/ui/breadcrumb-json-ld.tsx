import type { ReactElement } from 'react'
import { usePageUrl } from '~/lib/site-context'
import { JsonLd } from './json-ld'

export function BreadcrumbJsonLd({
  trail,
}: {
  trail: { label: string; to: string }[]
}): ReactElement {
  const pageUrl = usePageUrl()
  return (
    <JsonLd
      thing={{
        '@type': 'BreadcrumbList',
        itemListElement: trail.map(({ label, to }, index) => ({
          '@type': 'ListItem',
          position: index + 1,
          name: label,
          item: pageUrl(to),
        })),
      }}
    />
  )
}
