import { Box, chakra } from '@chakra-ui/react'
import { SOCIAL_NAMES, type FooterView } from '@vitrina/shared/content/footer-view'
import type { LinkView } from '@vitrina/shared/content/link-view'
import { pagePath } from '@vitrina/shared/content/page-view'
import type { SiteView } from '@vitrina/shared/operations/site-view'
import { displayPhone, whatsAppLink } from '@vitrina/shared/people/phone-links'
import type { ReactElement } from 'react'
import { LocaleLink } from '~/lib/locale-link'
import { useOffersEmails, useShopName, useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { ConsentButton } from '~/shop/audience/analytics/analytics'
import { useDepartmentLinks } from '~/shop/content/site/navigation'
import { NewsletterForm } from '~/shop/people/subscribing/newsletter-form'
import { createIcon } from '~/ui/icons'
import { Container } from '~/ui/page'

const ICONS = {
  instagram: createIcon(
    'M8 4h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4zM12 8.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM16.5 7.5v.1',
  ),
  facebook: createIcon('M7 10v4h3v7h4v-7h3l1-4h-4V8a1 1 0 0 1 1-1h3V3h-3a5 5 0 0 0-5 5v2z'),
  tiktok: createIcon('M10 12a4 4 0 1 0 4 4V4a5 5 0 0 0 5 5'),
  pinterest: createIcon(
    'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9 20l3-10M11 14c2 3 5 1 5-3a4 4 0 1 0-7.5 2',
  ),
}

function SocialLinks({ links }: { links: FooterView['social'] }): ReactElement {
  return (
    <Box display="flex" mt="4" ms="-3" css={{ '&& a': { p: '3' } }}>
      {links.map(({ network, url }) => {
        const Icon = ICONS[network]
        return (
          <a
            key={network}
            href={url}
            target="_blank"
            rel="noreferrer"
            aria-label={SOCIAL_NAMES[network]}
          >
            <Icon />
          </a>
        )
      })}
    </Box>
  )
}

const PROVIDER_URL = 'https://payloadcms.com'

const Ground = chakra('footer', {
  base: {
    bg: 'footer',
    color: 'footer.muted',
    fontSize: 'sm',
    '& h2': { textStyle: 'eyebrow', color: 'footer.fg', mb: '3' },
    '& :is(a, button):not(form *)': {
      cursor: 'pointer',
      display: 'block',
      py: { base: '3', lg: '1.5' },
      _hover: { color: 'footer.fg' },
      _focusVisible: { outlineColor: 'footer.fg' },
    },
    _print: { display: 'none' },
  },
})

function LinkColumn({ title, links }: { title: string; links: LinkView[] }): ReactElement | null {
  if (links.length === 0) return null
  return (
    <nav aria-label={title}>
      <h2>{title}</h2>
      {links.map(({ to, label }, index) => (
        <LocaleLink key={index} to={to}>
          {label}
        </LocaleLink>
      ))}
    </nav>
  )
}

function ContactColumn({ site }: { site: SiteView }): ReactElement {
  const t = useT()
  return (
    <Box gridColumn={{ base: 'span 2', sm: 'auto' }}>
      <h2>{t('layout.contact')}</h2>
      {site.whatsapp && (
        <a href={whatsAppLink(site.whatsapp)} target="_blank" rel="noreferrer">
          {t('layout.whatsApp')}
        </a>
      )}
      {site.email && <a href={`mailto:${site.email}`}>{site.email}</a>}
      {site.phone && <a href={`tel:${site.phone}`}>{displayPhone(site.phone)}</a>}
      {[site.address, site.hours].filter(Boolean).map((text) => (
        <chakra.p key={text} mt="3" whiteSpace="pre-line">
          {text}
        </chakra.p>
      ))}
    </Box>
  )
}

export function Footer(): ReactElement {
  const t = useT()
  const site = useSite()
  const shopName = useShopName()
  const offersEmails = useOffersEmails()
  const departments = useDepartmentLinks()
  const pages = (site?.footer.pages ?? []).map(({ slug, title }) => ({
    to: pagePath(slug),
    label: title,
  }))

  return (
    <Ground>
      <Container>
        <Box
          display="grid"
          gridTemplateColumns={{
            base: 'repeat(2, minmax(0, 1fr))',
            lg: '1.7fr 0.8fr 1fr 1.2fr 1.5fr',
          }}
          columnGap={{ base: '6', xl: '10' }}
          rowGap="10"
          overflowWrap="anywhere"
          py={{ base: '12', lg: '20' }}
        >
          <Box gridColumn={{ base: 'span 2', lg: 'auto' }}>
            <chakra.p textStyle="title" color="footer.fg">
              {shopName}
            </chakra.p>
            <chakra.p mt="4" maxW="xs">
              {site?.footer.blurb || site?.description}
            </chakra.p>
            {offersEmails && (
              <Box mt="6" maxW="sm" color="footer.fg" css={{ '& p, & a': { color: 'inherit' } }}>
                <NewsletterForm place="footer" />
              </Box>
            )}
            {site && <SocialLinks links={site.footer.social} />}
          </Box>
          <LinkColumn title={t('layout.departments')} links={departments} />
          <LinkColumn title={t('layout.quickLinks')} links={site?.menus.footer ?? []} />
          <LinkColumn title={t('content.customerService')} links={pages} />
          {site && <ContactColumn site={site} />}
        </Box>
        <Box
          display="flex"
          flexWrap="wrap"
          alignItems="center"
          justifyContent="space-between"
          columnGap="6"
          py="6"
          borderTopWidth="1px"
          borderColor="footer.border"
          fontSize="xs"
        >
          <p>{t('layout.credit', { shop: shopName })}</p>
          <a href={PROVIDER_URL} target="_blank" rel="noreferrer">
            {t('layout.provider')}
          </a>
          <ConsentButton />
          {site && <p>{t('layout.prices', { currency: site.currency })}</p>}
        </Box>
      </Container>
    </Ground>
  )
}
