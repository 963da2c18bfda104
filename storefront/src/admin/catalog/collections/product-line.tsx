import { chakra, Flex } from '@chakra-ui/react'
import type { ChosenProduct } from '@vitrina/shared/catalog/staff-collections'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { Picture } from '~/ui/picture'

export function ProductLine({ product }: { product: ChosenProduct }): ReactElement {
  const t = useT()
  const { name, visible, thumbnail: url } = product
  const picture = url ? { url, alt: '', width: 0, height: 0, sources: [] } : null
  return (
    <Flex as="span" flex="1" align="center" gap="2" minW="0" py="1.5" fontSize="sm">
      <Picture as="span" picture={picture} sizes="36px" w="9" flexShrink={0} />
      <chakra.span minW="0" overflowWrap="anywhere">
        <chakra.span lineClamp={3}>{name}</chakra.span>
        {!visible && <Badge>{t('products.hidden')}</Badge>}
      </chakra.span>
    </Flex>
  )
}
