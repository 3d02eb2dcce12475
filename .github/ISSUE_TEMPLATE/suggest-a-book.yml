name: Suggest a book for Study
description: Ask for the outline of a textbook to be built in.
title: "Book: "
body:
  - type: markdown
    attributes:
      value: >-
        A book is built in only if its licence allows it or its rights holder agrees. The maintainer asks the rights
        holder and reports back here. On a yes you are asked for the outline. On a no the book joins the list of refused
        books, and you can still use it as a personal book.
  - type: input
    id: book
    attributes:
      label: Title and authors
    validations:
      required: true
  - type: input
    id: isbn
    attributes:
      label: ISBN or link
    validations:
      required: true
  - type: input
    id: course
    attributes:
      label: Course
      description: Its name, and where it is taught.
    validations:
      required: true
  - type: textarea
    id: reason
    attributes:
      label: Why this book?
  - type: checkboxes
    id: checks
    attributes:
      label: Before you send it
      options:
        - label: The book is not on the list of refused books in the manual's chapter on Study.
          required: true
        - label: I have attached neither the book nor its outline.
          required: true
