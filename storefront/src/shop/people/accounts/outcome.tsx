import { useEffect, useRef, type ComponentProps, type ReactElement } from 'react'
import { PageMeta } from '~/lib/page-meta'
import { EmptyState } from '~/ui/empty-state'
import { Page } from '~/ui/page'

/** A page that takes the place of a form, and the focus with it. */
export function Outcome(
  props: ComponentProps<typeof EmptyState> & { title: string },
): ReactElement {
  const ref = useRef<HTMLDivElement>(null)
  useEffect(() => ref.current?.focus(), [])

  return (
    <Page>
      <PageMeta title={props.title} noIndex />
      <div ref={ref} tabIndex={-1} style={{ outline: 'none' }}>
        <EmptyState headingAs="h1" overflowWrap="anywhere" {...props} />
      </div>
    </Page>
  )
}
