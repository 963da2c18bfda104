import { Box } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useOffersEmails } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { EmailForm } from '~/shop/people/subscribing/email-form'

/** For a choice that is sold out. It has no variant until every option is chosen. */
export function StockAlert({ variantId }: { variantId?: string }): ReactElement | null {
  const t = useT()
  if (!useOffersEmails()) return null
  return (
    <Box mt="4" p="4" bg="bg.subtle" borderRadius="md" fontSize="sm">
      {variantId ? (
        <EmailForm
          key={variantId}
          of="stockAlert"
          path="/api/shop/stock-alerts"
          body={{ variantId }}
        />
      ) : (
        t('stockAlert.choose')
      )}
    </Box>
  )
}
