import { Grid } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { PageMeta } from '~/lib/page-meta'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { ContactDetails } from '~/shop/people/inbox/contact-details'
import { ContactForm } from '~/shop/people/inbox/contact-form'
import { Page, PageHeading } from '~/ui/page'

export default function Contact(): ReactElement {
  const t = useT()
  const site = useSite()
  return (
    <Page>
      <PageMeta title={t('contact.pageTitle')} description={t('contact.intro')} />
      <PageHeading
        eyebrow={t('contact.pageTitle')}
        title={t('contact.title')}
        description={t('contact.intro')}
      />
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 2fr) minmax(0, 3fr)' }}
        gap={{ base: '10', lg: '16' }}
        alignItems="start"
      >
        {site && <ContactDetails site={site} />}
        <ContactForm />
      </Grid>
    </Page>
  )
}
