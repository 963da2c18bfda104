import type { ProductView } from '@vitrina/shared/catalog/catalog-views'
import { whatsAppLink } from '@vitrina/shared/people/phone-links'
import type { ReactElement } from 'react'
import { withQuery } from '~/lib/api'
import { usePageUrl, useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { ButtonAnchor } from '~/ui/button'
import { ChatIcon } from '~/ui/icons'
import { describeSelection, type Selection } from './selection'

type AskOnWhatsAppProps = { product: ProductView; selection: Selection }

export function AskOnWhatsApp({ product, selection }: AskOnWhatsAppProps): ReactElement | null {
  const t = useT()
  const pageUrl = usePageUrl()
  const phone = useSite()?.whatsapp
  if (!phone) return null

  const message = t('product.askMessage', {
    name: describeSelection(product, selection),
    url: pageUrl(withQuery(`/products/${product.id}`, selection)),
  })
  return (
    <ButtonAnchor
      href={whatsAppLink(phone, message)}
      target="_blank"
      rel="noreferrer"
      variant="outline"
      size="lg"
      w="full"
      mt="3"
    >
      <ChatIcon />
      {t('product.ask')}
    </ButtonAnchor>
  )
}
