import type { PageView } from '@vitrina/shared/content/page-view'
import type { ReactElement } from 'react'
import { Page, PageHeading } from '~/ui/page'
import { PageArticle } from '../articles/page-article'
import { opensWithTitle, Sections, type SectionsProps } from './sections'

type PageContentProps = Pick<SectionsProps, 'noteOn'> & { page: PageView }

/** A page's text and then its sections. One with sections and no text is only those. */
export function PageContent({ page, noteOn }: PageContentProps): ReactElement {
  const { sections } = page
  const hasText = Boolean(page.body) || page.showsDeliveries || sections.length === 0
  return (
    <>
      {hasText && (
        <Page maxW="6xl">
          <PageArticle page={page} />
        </Page>
      )}
      {!hasText && !opensWithTitle(sections) && (
        <Page pb="0">
          <PageHeading title={page.title} description={page.summary} />
        </Page>
      )}
      <Sections sections={sections} noteOn={noteOn} isBelowText={hasText} />
    </>
  )
}
