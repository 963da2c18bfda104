import { chakra } from '@chakra-ui/react'
import { collectionPath } from '@vitrina/shared/catalog/collection-path'
import type { CollectionCard } from '@vitrina/shared/catalog/collection-views'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Picture } from '~/ui/picture'
import { TextLink } from '~/ui/text-link'

const FIRST_ROW = 3

export function CollectionCards({ cards }: { cards: CollectionCard[] }): ReactElement {
  const t = useT()
  // On a phone an odd one out would leave a hole, so the newest takes a whole row.
  const isFirstWide = cards.length % 2 === 1
  return (
    <chakra.ul
      display="grid"
      gridTemplateColumns={{ base: 'repeat(2, minmax(0, 1fr))', md: 'repeat(3, minmax(0, 1fr))' }}
      columnGap={{ base: '3', lg: '5' }}
      rowGap={{ base: '6', lg: '10' }}
      mb={{ base: '10', md: '16' }}
      mdDown={{ '& > :first-of-type:nth-last-of-type(odd)': { gridColumn: '1 / -1' } }}
    >
      {cards.map(({ slug, name, picture, count }, index) => (
        <li key={slug}>
          <TextLink
            to={collectionPath(slug)}
            variant="plain"
            display="block"
            css={{ '& img': { transition: 'transform {durations.slow} {easings.settle}' } }}
            _hover={{ '& img': { transform: 'scale(1.03)' } }}
          >
            <Picture
              picture={picture}
              alt=""
              aspectRatio="3 / 2"
              sizes={`(min-width: 768px) 31vw, ${index === 0 && isFirstWide ? 92 : 46}vw`}
              priority={index < FIRST_ROW}
              mb="3"
            />
            <chakra.h2 textStyle="heading" mdDown={{ fontSize: 'lg' }} overflowWrap="anywhere">
              {name}
            </chakra.h2>
            <chakra.p mt="0.5" color="fg.muted" fontSize="sm">
              {t('catalog.productCount', { count })}
            </chakra.p>
          </TextLink>
        </li>
      ))}
    </chakra.ul>
  )
}
