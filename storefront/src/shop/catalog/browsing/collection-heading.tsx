import { Box, chakra } from '@chakra-ui/react'
import type { CollectionView } from '@vitrina/shared/catalog/collection-views'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Breadcrumb } from '~/ui/breadcrumb'
import { Picture } from '~/ui/picture'

export function CollectionHeading({ collection }: { collection: CollectionView }): ReactElement {
  const t = useT()
  const { name, description, picture } = collection
  return (
    <>
      <Breadcrumb trail={[{ label: t('layout.collections'), to: '/collections' }]} current={name} />
      <Box
        display="flex"
        flexDirection={{ base: 'column-reverse', md: 'row' }}
        alignItems={{ md: 'center' }}
        gap={{ base: '5', md: '10' }}
        mt={{ md: '2' }}
        mb={{ base: '5', md: '8' }}
      >
        <Box flex="1" minW="0" overflowWrap="anywhere">
          <chakra.h1 textStyle="title">{name}</chakra.h1>
          {description && (
            <chakra.p mt="3" maxW="prose" color="fg.muted" whiteSpace="pre-line">
              {description}
            </chakra.p>
          )}
        </Box>
        {picture && (
          <Picture
            picture={picture}
            aspectRatio="3 / 2"
            w={{ md: '36%' }}
            sizes="(min-width: 768px) 34vw, 92vw"
            priority
          />
        )}
      </Box>
    </>
  )
}
