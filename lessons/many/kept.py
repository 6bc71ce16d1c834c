def not_taken(gaps):
    kept = []
    for gap in gaps:
        kept.append(gap)
    return kept


print(not_taken([80, 20, 35, 120]))
