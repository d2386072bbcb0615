colour =
    { $colour ->
       *[red] Red
        [blue] Blue
        [green] Green
        [yellow] Yellow
        [purple] Purple
        [orange] Orange
    }
