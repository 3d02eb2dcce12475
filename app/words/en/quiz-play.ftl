
## The quiz: modes

mode-normal = Normal
mode-normal-description = Name the book, then the chapter. One wrong book ends the run.
mode-timed = Timed
mode-timed-description = As many as you can in 60 seconds. Mistakes cost only time.
mode-minimum = Minimum Context
mode-minimum-description = Start with one word. The fewer you need, the more you score.
mode-specific = Specific Books
mode-specific-description = Normal, on only the books that you tick.
mode-descriptor = Response Descriptor
mode-descriptor-description = Whispered, or roared? Type how it was said. Three lives.
mode-practice = Practice
mode-daily = Daily
mode-challenge = Challenge
mode-forgiving-description = Name the book, then the chapter. No mistake ends it.

## The quiz: points

# $number is the figure as it is shown. $count is the same figure, to choose the plural by.
points-count =
    { $count ->
        [one] { $number } point
       *[other] { $number } points
    }
