import { Box, chakra } from '@chakra-ui/react'
import { BLOG_PATH, postPath } from '@vitrina/shared/content/post-view'
import type { CardsSection, PictureCard, PostsSection } from '@vitrina/shared/content/section-views'
import type { PropsWithChildren, ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Picture } from '~/ui/picture'
import { TextLink } from '~/ui/text-link'
import { ArrowCue } from '../articles/arrow-cue'
import { PostDate } from '../articles/post-date'
import { Band, CardRows, columnsFor, SectionHeading, SeeAll, type SectionProps } from './band'

type CardProps = PropsWithChildren<{
  card: PictureCard
  columns: number
  ratio: string
  priority: boolean
  headingAs?: 'h2' | 'h3'
}>

/** Its children come above its title. */
function Card({
  card,
  columns,
  ratio,
  priority,
  headingAs = 'h3',
  children,
}: CardProps): ReactElement {
  return (
    <TextLink
      to={card.link}
      variant="plain"
      display="flex"
      flexDirection="column"
      css={{ '& img': { transition: 'transform {durations.slow} {easings.settle}' } }}
      _hover={{ '& img': { transform: 'scale(1.03)' } }}
    >
      {card.picture && (
        <Picture
          picture={card.picture}
          alt=""
          sizes={`(min-width: 768px) ${Math.round(93 / columns)}vw, 92vw`}
          aspectRatio={ratio}
          priority={priority}
          mb="5"
        />
      )}
      {children}
      <Box as={headingAs} textStyle="heading">
        {card.title}
      </Box>
      <chakra.p flex="1" mt="1.5" color="fg.muted">
        {card.description}
      </chakra.p>
      <ArrowCue>{card.label}</ArrowCue>
    </TextLink>
  )
}

export function PictureCards({ section, place }: SectionProps<CardsSection>): ReactElement {
  const columns = columnsFor(section.cards.length)
  return (
    <Band place={place}>
      <SectionHeading section={section} />
      <CardRows count={section.cards.length}>
        {section.cards.map((card, index) => (
          <Card
            key={index}
            card={card}
            columns={columns}
            // At half the page's width, an upright picture would be taller than the screen.
            ratio={columns === 2 ? '1' : '4 / 5'}
            priority={place.isFirst && index === 0}
            headingAs={section.title ? 'h3' : 'h2'}
          />
        ))}
      </CardRows>
    </Band>
  )
}

export function LatestPosts({ section, place }: SectionProps<PostsSection>): ReactElement {
  const t = useT()
  const { posts } = section
  return (
    <Band place={place}>
      <SectionHeading section={section} />
      <CardRows count={posts.length}>
        {posts.map(({ slug, title, summary, picture, publishedAt }, index) => (
          <Card
            key={slug}
            card={{
              title,
              description: summary,
              picture,
              link: postPath(slug),
              label: t('blog.read'),
            }}
            columns={columnsFor(posts.length)}
            ratio="1"
            priority={place.isFirst && index === 0}
          >
            <PostDate moment={publishedAt} />
          </Card>
        ))}
      </CardRows>
      <SeeAll to={BLOG_PATH}>{t('home.posts.viewAll')}</SeeAll>
    </Band>
  )
}
