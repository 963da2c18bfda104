import { Box, chakra } from '@chakra-ui/react'
import { postPath, type PostCard } from '@vitrina/shared/content/post-view'
import type { ReactElement } from 'react'
import { LocaleLink } from '~/lib/locale-link'
import { useT } from '~/lib/use-t'
import { Picture } from '~/ui/picture'
import { ArrowCue } from './arrow-cue'
import { PostDate } from './post-date'

const Card = chakra('article', {
  base: {
    position: 'relative',
    display: 'grid',
    alignItems: 'center',
    '& > *': { minW: '0' },
    '& img': { transition: 'transform {durations.slow} {easings.settle}' },
    _hover: { '& img': { transform: 'scale(1.03)' } },
    // The title's link covers the card, so there is one stop for keyboards and readers.
    '& a::after': { content: '""', position: 'absolute', inset: '0' },
  },
})

export function LeadPost({ post }: { post: PostCard }): ReactElement {
  const t = useT()
  return (
    <Card
      gridTemplateColumns={{ md: post.picture ? '5fr 6fr' : '1fr' }}
      bg="bg.subtle"
      borderRadius="lg"
      overflow="hidden"
      _focusWithin={{ outline: '2px solid {colors.accent}', outlineOffset: '4px' }}
    >
      {post.picture && (
        <Picture
          picture={post.picture}
          alt=""
          sizes="(min-width: 768px) 490px, 92vw"
          priority
          aspectRatio="1"
          borderRadius="0"
        />
      )}
      <Box p={{ base: '6', md: '10', lg: '16' }}>
        <PostDate moment={post.publishedAt} />
        <chakra.h2 textStyle="title" textWrap="balance">
          <LocaleLink to={postPath(post.slug)}>{post.title}</LocaleLink>
        </chakra.h2>
        <chakra.p my="4" color="fg.muted" fontSize={{ md: 'lg' }} lineClamp={5}>
          {post.summary}
        </chakra.p>
        <ArrowCue>{t('blog.read')}</ArrowCue>
      </Box>
    </Card>
  )
}

type PostGridProps = { posts: PostCard[]; headingAs: 'h2' | 'h3' }

export function PostGrid({ posts, headingAs }: PostGridProps): ReactElement {
  return (
    <Box
      display="grid"
      gridTemplateColumns={{ lg: 'repeat(2, minmax(0, 1fr))' }}
      gap={{ base: '8', lg: '12' }}
    >
      {posts.map((post) => (
        <Card key={post.slug} gridTemplateColumns="2fr 3fr" gap={{ base: '4', md: '6' }}>
          <Picture picture={post.picture} alt="" sizes="(min-width: 1024px) 200px, 36vw" />
          <div>
            <PostDate moment={post.publishedAt} />
            <Box as={headingAs} textStyle="heading">
              <LocaleLink to={postPath(post.slug)}>{post.title}</LocaleLink>
            </Box>
            <chakra.p mt="2" color="fg.muted" fontSize={{ base: 'sm', md: 'md' }} lineClamp={3}>
              {post.summary}
            </chakra.p>
          </div>
        </Card>
      ))}
    </Box>
  )
}
