def parameters() -> None:
    """List what --set and the nodes' parameters can change."""
    from dmct_ros.settings import Settings

    for name, field in Settings.model_fields.items():
        print(f"{f'{name}={field.default}':<26}{field.description}")
